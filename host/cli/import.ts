import { basename, dirname, normalize, resolve } from "node:path";
import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { blankDocument } from "../../schemas/templates.ts";
import type { ImportedFile, ImportPlan } from "../contract.ts";
import { attempt } from "../failure.ts";
import { isProject } from "../files/paths.ts";
import { readFolder } from "../files/read-folder.ts";
import { saveFiles } from "../files/save.ts";
import { convert } from "../importers/conversion/convert.ts";
import { disk, identityOnDisk } from "../importers/project/disk.ts";
import { planImport } from "../importers/project/plan.ts";
import { Refused } from "../importers/reading/place.ts";
import { JSON_OPTION } from "./options.ts";
import { errorColours, printable, printJson } from "./output.ts";
import { problemLines, problemsAsJson, Stopped } from "./problems.ts";

/** All is converted before anything is written, so that bad input leaves the project as it was. */
export async function importInto(file: string, into: string): Promise<ImportPlan> {
  const folder = resolve(basename(into) === PROJECT_FILE ? dirname(into) : into);
  const bytes = await attempt(`read ${file}`, async () => disk.read(file));
  try {
    const conversion = convert(file, {
      find: (reference, from) => (normalize(file) === disk.find(reference, from) ? file : disk.find(reference, from)),
      read: (path) => (path === file ? bytes : disk.read(path)),
    });
    // A folder that is no project yet may still hold files that must not be overwritten.
    const { files } = await readFolder(folder);
    const plan = planImport([{ conversion, identity: identityOnDisk(file, folder) }], files);
    if (plan.behaviours.length + plan.levels.length + plan.ownNodes.length === 0) {
      // The files that hold all of it are missing, as the warnings say.
      throw new Stopped({ folder: "", problems: plan.problems.map((each) => ({ ...each, severity: "error" })) });
    }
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

function summaryOf({ behaviours, levels, ownNodes }: ImportPlan): string[] {
  const line = (kind: string, { file, name, updated }: ImportedFile, count: string | false) =>
    `${updated ? "Updated" : "Made"} the ${kind} "${name}"${count ? ` from ${count}` : ""}: ${file}`;
  return [
    ...behaviours.map((each) => line("behaviour", each, counted(each.sourceNodes, "node"))),
    ...levels.map((each) => line("level", each, each.sourceObjects > 0 && counted(each.sourceObjects, "object"))),
    ...(ownNodes.length > 0
      ? [`Declared ${counted(ownNodes.length, "node")} for your game to supply: ${ownNodes.join(", ")}`]
      : []),
  ];
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("convert SCXML, BehaviorTree.CPP, Behavior3, Tiled, LDtk, a Moving AI map or a race track in CSV")
    .argument("<file>", "the file to convert; its kind is told from its content")
    .requiredOption("--into <project>", "the project's folder; it is made if missing")
    .option(...JSON_OPTION)
    .action(async (file: string, { into, json }: { into: string; json?: boolean }) => {
      const plan = await importInto(file, into);
      const { problems } = plan;
      const behaviours = plan.behaviours.map(({ file, name, sourceNodes }) => ({ file, name, sourceNodes }));
      const levels = plan.levels.map(({ file, name, sourceObjects }) => ({ file, name, sourceObjects }));
      if (json) return printJson({ behaviours, levels, warnings: problemsAsJson(problems).problems });
      for (const line of problemLines({ folder: "", problems }, errorColours)) console.error(line);
      for (const line of summaryOf(plan)) console.log(printable(line));
    });
}
