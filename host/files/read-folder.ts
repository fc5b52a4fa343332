import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { positionFinder } from "../../schemas/files/locate.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { FILE_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { StoredFile } from "../contract.ts";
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

/** Sorted. Links to folders are not followed, and a project inside this one keeps its files to itself. */
export async function listFiles(folder: string, isWanted: (path: string) => boolean): Promise<string[]> {
  const paths: string[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    const inner = join(folder, prefix);
    const entries = await readdir(inner, { withFileTypes: true }).catch((error: unknown) => {
      // Another user's folder, or one that has just been deleted, must not keep the rest from opening.
      if (prefix !== "" && ["EACCES", "EPERM", "ENOENT"].includes(codeOf(error) ?? "")) return [];
      throw new Error(couldNot(`read the folder ${inner}`, error));
    });
    if (prefix !== "" && entries.some((entry) => entry.name === PROJECT_FILE)) continue;
    for (const entry of entries.filter(({ name }) => !isIgnoredName(name))) {
      if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
      else if (isWanted(prefix + entry.name)) paths.push(prefix + entry.name);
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

export async function readProjectFolder(folder: string): Promise<StoredFile[]> {
  await Stage.recoverAll(folder);
  await requireProject(folder);
  const files: StoredFile[] = [];
  for (const path of await listFiles(folder, isProjectFilePath)) files.push(await readInProject(folder, path));
  return files;
}
