import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { kindOfPath, PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { codeOf } from "../failure.ts";

/** Hidden files and folders, and installed packages, are no part of a project. */
export function isIgnoredName(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** Whether a path from a project's folder is one that the project would list. */
export function isProjectFilePath(path: string): boolean {
  const isPlain = path.split("/").every((part) => part !== "" && !isIgnoredName(part) && !/[\\\0]/.test(part));
  const kind = kindOfPath(path);
  return isPlain && kind !== undefined && (kind !== "project" || path === PROJECT_FILE);
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function projectPath(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

/** A path as a person types or pastes it: "~" is their home, and quotes round it are dropped. */
export function resolveTyped(path: string): string {
  const bare = path.replace(/^"(.*)"$/, "$1");
  return /^~($|[/\\])/.test(bare) ? join(homedir(), bare.slice(1)) : resolve(bare);
}

export async function kindOnDisk(path: string): Promise<"folder" | "file" | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats && (stats.isDirectory() ? "folder" : "file");
}

export async function isProject(folder: string): Promise<boolean> {
  return (await kindOnDisk(join(folder, PROJECT_FILE))) === "file";
}

/** The nearest project that holds `path`, or is it. */
export async function projectAround(path: string): Promise<string | undefined> {
  if (await isProject(path)) return path;
  return dirname(path) === path ? undefined : projectAround(dirname(path));
}

/** To open one of a project's files is to open the project. */
export async function projectFolderOf(path: string): Promise<string> {
  return (kindOfPath(path) && (await projectAround(path))) || path;
}

/** Where a path leads once links are followed, even if its end does not exist yet. */
async function destinationOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(path) === path) throw error;
    return join(await destinationOf(dirname(path)), basename(path));
  }
}

/** Where a project's file really is. Throws if a link takes it outside the project. */
export async function confine(folder: string, path: string): Promise<string> {
  const destination = await destinationOf(join(folder, path));
  if (isInside(await destinationOf(folder), destination)) return destination;
  throw new Error("it is a link that leads outside the project");
}
