import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { positionFinder } from "../../schemas/files/locate.ts";
import { kindOfPath, PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { FILE_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { Problem } from "../../schemas/problems/problem.ts";
import type { FolderContents, StoredFile } from "../contract.ts";
import { codeOf, couldNot } from "../failure.ts";
import { decodeText } from "./decode.ts";
import { confine, isIgnoredName, isProject, isProjectFilePath, kindOnDisk } from "./paths.ts";
import { Stage } from "./staging.ts";

function unreadable(path: string, error: unknown): StoredFile {
  const message = couldNot("read this file", error);
  return { path, text: "", problem: { severity: "error", file: path, line: 1, column: 1, message } };
}

/** Reads the file at `location` under the name `path`. Never throws: a failure is the file's `problem`. */
export async function readTextFile(location: string, path: string): Promise<StoredFile> {
  try {
    if ((await stat(location)).size > FILE_LIMITS.bytes) throw new Error(tooLarge(FILE_LIMITS.bytes));
    const { text, fault } = decodeText(await readFile(location));
    if (!fault) return { path, text };
    const place = positionFinder(text)(fault.offset);
    return { path, text, problem: { severity: "error", file: path, ...place, message: fault.message } };
  } catch (error) {
    return unreadable(path, error);
  }
}

export async function readInProject(folder: string, path: string): Promise<StoredFile> {
  try {
    const location = await confine(folder, path);
    // Reading a pipe or a device would never end.
    if (!(await stat(location)).isFile()) throw new Error("it is not an ordinary file");
    return await readTextFile(location, path);
  } catch (error) {
    return unreadable(path, error);
  }
}

/** What the user should know about an entry that is neither a folder nor one of the project's files. */
async function reasonToMention(folder: string, path: string, isLink: boolean): Promise<string | undefined> {
  if (kindOfPath(path) && path.includes("\\")) return 'This file is left out, as its path has a "\\". Rename it.';
  if (/\.json\.unsaved(-|$)/.test(path))
    return "An interrupted save left this beside a file that had changed. Take what you need from it, then delete it.";
  if (!isLink) return undefined;
  const kind = await kindOnDisk(join(folder, path));
  if (kind === "folder") return "This is a link to a folder. Sortie does not follow it, so no file is read through it.";
  return kind ? undefined : "This link leads nowhere, so no file is read through it.";
}

/**
 * Sorted. Links to folders are not followed, and a project inside this one keeps its files to itself.
 * What had to be passed over is added to `problems`.
 */
export async function listFiles(
  folder: string,
  isWanted: (path: string) => boolean,
  problems: Problem[] = [],
): Promise<string[]> {
  const report = (severity: Problem["severity"], file: string, message: string) =>
    problems.push({ severity, file, line: 1, column: 1, message });
  const paths: string[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    const inner = join(folder, prefix);
    const entries = await readdir(inner, { withFileTypes: true }).catch((error: unknown) => {
      if (prefix === "") throw new Error(couldNot(`read the folder ${inner}`, error));
      // The rest of the project still opens. A folder that has just been deleted holds nothing that could be missed.
      if (codeOf(error) !== "ENOENT") report("error", prefix.slice(0, -1), couldNot("read this folder", error));
      return [];
    });
    if (prefix !== "" && entries.some((entry) => entry.name === PROJECT_FILE)) continue;
    for (const entry of entries.filter(({ name }) => !isIgnoredName(name))) {
      const path = prefix + entry.name;
      if (entry.isDirectory()) prefixes.push(`${path}/`);
      else if (isWanted(path)) paths.push(path);
      else {
        const reason = await reasonToMention(folder, path, entry.isSymbolicLink());
        if (reason) report("warning", path, reason);
      }
    }
    if (paths.length > FILE_LIMITS.files)
      throw new Error(`${folder} holds over ${FILE_LIMITS.files} files, the most in a project.`);
  }
  return paths.sort();
}

export async function requireProject(folder: string): Promise<void> {
  if (await isProject(folder)) return;
  const kind = await kindOnDisk(folder);
  if (kind === undefined) throw new Error(`There is no folder ${folder}.`);
  const cause = kind === "file" ? `a project is a folder that holds ${PROJECT_FILE}` : `it holds no ${PROJECT_FILE}`;
  throw new Error(`${folder} is not a Sortie project: ${cause}.`);
}

/** The project files in a folder, whether or not it is a project at the moment. */
export async function readFolder(folder: string): Promise<FolderContents> {
  await Stage.recoverAll(folder);
  const contents: FolderContents = { files: [], problems: [] };
  if (!(await kindOnDisk(folder))) return contents;
  for (const path of await listFiles(folder, isProjectFilePath, contents.problems))
    contents.files.push(await readInProject(folder, path));
  return contents;
}

export async function readProjectFolder(folder: string): Promise<FolderContents> {
  // An interrupted save may be the one that makes the project file.
  await Stage.recoverAll(folder);
  await requireProject(folder);
  return readFolder(folder);
}
