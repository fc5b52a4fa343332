import { mkdir, readFile, rm, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { counted } from "../../schemas/counted.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { kindOfPath, nameOfPath, PROJECT_FILE, pathFor } from "../../schemas/formats/kinds.ts";
import type { Level } from "../../schemas/formats/level.ts";
import { nameForImport } from "../../schemas/import-names.ts";
import type { Problem } from "../../schemas/problem.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { importTrack, Unreadable } from "../../simulator/tracks/index.ts";
import { attempt } from "../failure.ts";
import { decodeText } from "../files/decode.ts";
import { isProject } from "../files/paths.ts";
import { isProjectFilePath, listFiles, MAX_FILE_BYTES, TOO_LARGE } from "../files/read-folder.ts";
import { saveFiles } from "../files/save.ts";
import { JSON_OPTION } from "./options.ts";
import { errorColours, printable, printJson } from "./output.ts";
import { problemLines, problemsAsJson, Stopped } from "./problems.ts";

interface Converted {
  levels: { level: Level; sourceObjects: number }[];
  remarks: { line: number; message: string }[];
}

interface Source {
  recognises(text: string): boolean;
  convert(text: string, title: string): Converted;
}

/** The kinds of file that can be imported, told from their content. The first that recognises a file converts it. */
const SOURCES: Source[] = [
  {
    recognises: (text) => !/^\s*[<{]|\0/.test(text),
    convert(text, title) {
      const { level, points, remarks } = importTrack(text, title);
      return { levels: [{ level, sourceObjects: points }], remarks };
    },
  },
];

function problem(severity: Problem["severity"], file: string, { line, message }: Converted["remarks"][0]): Problem {
  return { severity, file, line, column: 1, message };
}

async function convert(file: string): Promise<Converted> {
  const text = await attempt(`read ${file}`, async () => {
    if ((await stat(file)).size > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
    // Spreadsheets save in legacy encodings too. Digits are the same in all of those, so a few lost letters do no harm.
    const decoded = decodeText(await readFile(file));
    if (decoded.fault && decoded.text === "") throw new Error(decoded.fault.message);
    return decoded.text;
  });
  try {
    const source = SOURCES.find(({ recognises }) => recognises(text));
    if (!source) throw new Unreadable(1, "Sortie cannot import this kind of file. It reads race tracks as CSV text.");
    return source.convert(text, nameOfPath(file));
  } catch (error) {
    throw error instanceof Unreadable ? new Stopped({ folder: "", problems: [problem("error", file, error)] }) : error;
  }
}

async function addLevels(folder: string, file: string, { levels }: Converted) {
  const paths = await listFiles(folder, isProjectFilePath);
  const taken = paths.filter((path) => kindOfPath(path) === "level").map(nameOfPath);
  const added = levels.map(({ level, sourceObjects }) => {
    const name = nameForImport(file, taken);
    taken.push(name);
    const text = writeDocument("level", { ...level, name }, standardCatalogue);
    return { path: pathFor("level", name), text, name, sourceObjects };
  });
  // A new project holds only what was imported. Its project file comes last, so that half of one is never taken for whole.
  const settings = writeDocument("project", { ...blankDocument("project"), name: basename(folder) }, standardCatalogue);
  await saveFiles(folder, (await isProject(folder)) ? added : [...added, { path: PROJECT_FILE, text: settings }], []);
  return added.map(({ path, name, sourceObjects }) => ({ file: path, name, sourceObjects }));
}

async function importInto(into: string, file: string, converted: Converted) {
  const folder = resolve(basename(into) === PROJECT_FILE ? dirname(into) : into);
  const firstMade = await attempt(`make the folder ${into}`, () => mkdir(folder, { recursive: true }));
  try {
    return await addLevels(folder, file, converted);
  } catch (error) {
    if (firstMade) await rm(firstMade, { recursive: true, force: true });
    throw error;
  }
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("convert another tool's file, such as a race track's centre line in CSV")
    .argument("<file>", "the file to convert")
    .requiredOption("--into <project>", "the project's folder; it is made if missing")
    .option(...JSON_OPTION)
    .action(async (file: string, { into, json }: { into: string; json?: boolean }) => {
      // All is converted before anything is written, so that bad input leaves the project as it was.
      const converted = await convert(file);
      const levels = await importInto(into, file, converted);
      const warnings = converted.remarks.map((remark) => problem("warning", file, remark));
      if (json) return printJson({ behaviours: [], levels, warnings: problemsAsJson(warnings).problems });
      for (const line of problemLines({ folder: "", problems: warnings }, errorColours)) console.error(line);
      for (const { file: path, name, sourceObjects } of levels) {
        console.log(printable(`Made the level "${name}" from ${counted(sourceObjects, "point")}: ${path}`));
      }
    });
}
