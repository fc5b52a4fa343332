import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import { checkLoneFile } from "../../schemas/checks/check-project.ts";
import { withoutByteOrderMark } from "../../schemas/files/json-text.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { hasErrors, type Problem } from "../../schemas/problems/problem.ts";
import { readStoredFile } from "../contract.ts";
import { couldNot } from "../failure.ts";
import { decodeText } from "../files/decode.ts";
import { kindOnDisk } from "../files/paths.ts";
import { readTextFile } from "../files/read-folder.ts";
import { ChangedOnDisk } from "../files/save.ts";
import { replaceFile } from "../files/write-whole.ts";
import { catalogueAround, readProject } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { printable, printJson } from "./output.ts";
import { problemLines, problemsAsJson } from "./problems.ts";

interface FormatOptions {
  check?: boolean;
  dropComments?: boolean;
  json?: boolean;
}

const HAS_COMMENTS = "Left as it is, since formatting would drop its comments. Add --drop-comments to allow that.";

/** Whether the file needed formatting, or what stood in the way. */
async function formatFile(
  location: string,
  file: ProjectFile,
  catalogue: Catalogue,
  options: FormatOptions,
): Promise<boolean | Problem[]> {
  const place = { file: file.path, line: 1, column: 1 };
  const errors = checkLoneFile(file, catalogue).filter((problem) => problem.severity === "error");
  if (!file.document || errors.length > 0) return errors;
  if (file.hasComments && !options.dropComments) return [{ severity: "warning", ...place, message: HAS_COMMENTS }];
  const text = writeDocument(file.kind, file.document, catalogue);
  try {
    // Bytes, since decoding hides a byte-order mark and UTF-16.
    const bytes = await readFile(location);
    if (bytes.equals(Buffer.from(text))) return false;
    if (withoutByteOrderMark(decodeText(bytes).text) !== file.text) throw new ChangedOnDisk();
    if (!options.check) await replaceFile(location, text);
    return true;
  } catch (error) {
    return [{ severity: "error", ...place, message: couldNot("rewrite this file", error) }];
  }
}

async function format(path: string, options: FormatOptions): Promise<void> {
  const { folder, files, problems } =
    (await kindOnDisk(path)) === "folder"
      ? await readProject(path)
      : { folder: "", files: [readStoredFile(await readTextFile(path, path))], problems: [] as Problem[] };
  const catalogue = await catalogueAround(folder ? join(folder, PROJECT_FILE) : path);
  const changed: string[] = [];
  let canonical = 0;
  for (const file of files) {
    const result = await formatFile(join(folder, file.path), file, catalogue, options);
    if (result === true) changed.push(file.path);
    else if (result === false) canonical++;
    else for (const problem of result) problems.push(problem);
  }
  if (hasErrors(problems) || (options.check && changed.length > 0)) process.exitCode = 1;
  if (options.json) return printJson({ changed, ...problemsAsJson(problems) });

  const verb = options.check ? "to format" : "formatted";
  const skipped = files.length - canonical - changed.length;
  for (const file of changed) console.log(`${printable(join(folder, file))}: ${verb}`);
  for (const line of problemLines({ folder, problems })) console.log(line);
  const left = skipped > 0 ? `, ${skipped} left alone` : "";
  console.log(`${counted(changed.length, "file")} ${verb}, ${canonical} canonical already${left}.`);
}

export function addFormatCommand(program: Command): void {
  program
    .command("format")
    .description("rewrite files in canonical form")
    .argument("<path>", "a project's folder, or one file")
    .option("--check", "change nothing, and fail if a file would change")
    .option("--drop-comments", "also rewrite files that have comments, which loses them")
    .option(...JSON_OPTION)
    .action(format);
}
