import { basename, dirname, normalize, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { counted } from "../../common/counted.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { outcomeInWords, ROLES } from "../../schemas/map-roles.ts";
import type { Problem } from "../../schemas/problems/problem.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { type ImportChoices, type ImportedFile, type ImportPlan, readStoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { isProject } from "../files/paths.ts";
import { readFolder } from "../files/read-folder.ts";
import { saveFiles } from "../files/save.ts";
import { convert } from "../importers/conversion/convert.ts";
import { brokenUses } from "../importers/project/broken-uses.ts";
import { disk, identityOnDisk } from "../importers/project/disk.ts";
import { planImport } from "../importers/project/plan.ts";
import { Refused } from "../importers/reading/place.ts";
import { JSON_OPTION } from "./options.ts";
import { errorColours, printable, printJson } from "./output.ts";
import { problemLines, problemsAsJson, Stopped, stopOnErrors } from "./problems.ts";

interface ImportOptions extends ImportChoices {
  /** Go ahead even if that takes away a file's comments, or something that other files name. */
  force?: boolean;
}

/** What the editor would have asked about. */
function hintsFor({ sources }: ImportPlan, { update, preferSource }: ImportChoices): string[] {
  return sources.flatMap(({ namesakes, clashes }) => [
    ...(update ? [] : namesakes).map(
      ({ name, source }) =>
        `"${name}" came from ${source}, which may be this file. It is left alone. To update it, add --update ${JSON.stringify(name)}.`,
    ),
    ...(clashes.length > 0 && !preferSource ? ["To take this file's side of each clash, add --prefer-source."] : []),
  ]);
}

/** All is converted before anything is written, so that bad input leaves the project as it was. */
export async function importInto(
  file: string,
  into: string,
  { force, ...choices }: ImportOptions = {},
): Promise<ImportPlan> {
  const folder = resolve(basename(into) === PROJECT_FILE ? dirname(into) : into);
  const bytes = await attempt(`read ${file}`, async () => disk.read(file));
  try {
    const conversion = convert(file, {
      find: (reference, from) => (normalize(file) === disk.find(reference, from) ? file : disk.find(reference, from)),
      read: (path) => (path === file ? bytes : disk.read(path)),
    });
    // A folder that is no project yet may still hold files that must not be overwritten.
    const { files } = await readFolder(folder);
    const plan = planImport(
      [{ conversion, identity: identityOnDisk(conversion.whole ?? file, folder), choices }],
      files,
    );
    if (plan.behaviours.length + plan.levels.length + plan.ownNodes.length === 0) {
      // The files that hold all of it are missing, as the warnings say.
      throw new Stopped({ folder: "", problems: plan.problems.map((each) => ({ ...each, severity: "error" })) });
    }
    const remark = (severity: Problem["severity"], message: string) =>
      plan.problems.push({ severity, ...conversion.source.place, message });
    for (const use of brokenUses(files, plan.write)) {
      const message = `This import takes away "${use.name}", which ${use.file} names.`;
      if (force) remark("warning", message);
      else remark("error", `${message} Nothing is imported. Change that file first, or add --force.`);
    }
    const written = new Set(plan.write.map(({ path }) => path));
    for (const { path } of files.filter((each) => written.has(each.path) && readStoredFile(each).hasComments)) {
      const message = `This import drops the comments in ${path}.`;
      if (force) remark("warning", message);
      else remark("error", `${message} Nothing is imported. Move them to "note" fields first, or add --force.`);
    }
    stopOnErrors({ folder: "", problems: plan.problems });
    for (const hint of hintsFor(plan, choices)) remark("warning", hint);
    const text = writeDocument("project", { ...blankDocument("project"), name: basename(folder) }, standardCatalogue);
    const write = (await isProject(folder)) ? plan.write : [...plan.write, { path: PROJECT_FILE, text }];
    const bases = new Map(files.map((each) => [each.path, each.text]));
    await saveFiles(
      folder,
      write.map((each) => ({ ...each, base: bases.get(each.path) ?? null })),
    );
    return plan;
  } catch (error) {
    throw error instanceof Refused ? new Stopped({ folder: "", problems: [error.problem] }) : error;
  }
}

function summaryOf({ sources, behaviours, levels, ownNodes }: ImportPlan): string[] {
  const line = (kind: string, { file, name, updated, kept }: ImportedFile, count: string | false) =>
    kept
      ? `Kept the ${kind} "${name}" as it was: ${file}`
      : `${updated ? "Updated" : "Made"} the ${kind} "${name}"${count ? ` from ${count}` : ""}: ${file}`;
  const roles = sources.flatMap((source) => source.roles);
  const width = roles.reduce((widest, { key }) => Math.max(widest, key.length), 0);
  return [
    ...(roles.length > 0 ? ["Roles, which --role KEY=ROLE changes:"] : []),
    ...roles.map((row) => `  ${row.key.padEnd(width)}  ${outcomeInWords(row)}${row.chosen ? " (chosen)" : ""}`),
    ...behaviours.map((each) => line("behaviour", each, counted(each.sourceNodes, "node"))),
    ...levels.map((each) => line("level", each, each.sourceObjects > 0 && counted(each.sourceObjects, "object"))),
    ...(ownNodes.length > 0
      ? [`Declared ${counted(ownNodes.length, "node")} for your game to supply: ${ownNodes.join(", ")}`]
      : []),
  ];
}

/** Adds one KEY=ROLE to those before it. A layer's name may hold "=" too. */
function parseRole(text: string, earlier: ImportChoices["roles"]): ImportChoices["roles"] {
  const [, key, word] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  const role = word === "automatic" ? null : ROLES.find((each) => each === word);
  if (key !== undefined && role !== undefined) return { ...earlier, [key]: role };
  throw new InvalidArgumentError(`It must be like layer:Walls=solid. The roles are ${ROLES.join(", ")} and automatic.`);
}

interface Flags extends Omit<ImportOptions, "roles"> {
  into: string;
  role?: ImportChoices["roles"];
  json?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("convert SCXML, BehaviorTree.CPP, Behavior3, Tiled, LDtk, a Moving AI map or a race track in CSV")
    .argument("<file>", "the file to convert; its kind is told from its content")
    .requiredOption("--into <project>", "the project's folder; it is made if missing")
    .option("--update <name>", "update this level or behaviour, though it was imported from another path")
    .option("--role <key=role>", "say what a map's layer, value or class is; it is remembered", parseRole)
    .option("--prefer-source", "where both the map and Sortie changed something, take the map's")
    .option("--force", "import even if that takes away comments, or something that other files name")
    .option(...JSON_OPTION)
    .action(async (file: string, { into, json, role, ...options }: Flags) => {
      const plan = await importInto(file, into, { ...options, roles: role });
      const { problems } = plan;
      const behaviours = plan.behaviours.map(({ file, name, sourceNodes }) => ({ file, name, sourceNodes }));
      const levels = plan.levels.map(({ file, name, sourceObjects }) => ({ file, name, sourceObjects }));
      const roles = plan.sources.flatMap((source) =>
        source.roles.map(({ key, became, chosen }) => ({ key, became, chosen })),
      );
      if (json)
        return printJson({
          behaviours,
          levels,
          roles: roles.length > 0 ? roles : undefined,
          warnings: problemsAsJson(problems).problems,
        });
      for (const line of problemLines({ folder: "", problems }, errorColours)) console.error(line);
      for (const line of summaryOf(plan)) console.log(printable(line));
    });
}
