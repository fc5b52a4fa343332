import { mkdir, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { StoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { REPLACEMENT_CHARACTER } from "./decode.ts";
import { confine, kindOnDisk } from "./paths.ts";
import { isProjectFilePath, MAX_FILE_BYTES, readInProject, TOO_LARGE } from "./read-folder.ts";

const ANYONE_MAY_WRITE = 0o222;

/** A rename would replace a read-only file too, but version control uses that flag to mean "not checked out". */
export async function replaceFile(location: string, text: string): Promise<void> {
  const old = await stat(location).catch(() => undefined);
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old && (old.mode & ANYONE_MAY_WRITE) === 0) throw new Error("the file is read-only");
  await mkdir(dirname(location), { recursive: true });
  await writeFileAtomic(location, text);
}

function locate(folder: string, path: string): Promise<string> {
  if (!isProjectFilePath(path)) throw new Error("that is not the name of a file inside a project");
  return confine(folder, path);
}

/** Refuses to replace what the editor never saw. */
async function checkWrite(folder: string, { path, text }: StoredFile): Promise<string> {
  const location = await locate(folder, path);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new Error(TOO_LARGE);
  const old = (await kindOnDisk(location)) === "file" ? await readInProject(folder, path) : undefined;
  if (!old?.problem) return location;
  if (old.text === "") throw new Error(`what it holds now would be lost. ${old.problem.message}`);
  if (text.includes(REPLACEMENT_CHARACTER)) {
    const place = `the first on line ${old.problem.line}`;
    throw new Error(`it has characters that are not UTF-8, ${place}, which would be lost. Type them again first`);
  }
  return location;
}

/** All is checked before anything is written, and nothing is removed until all is written. */
export async function saveFiles(
  folder: string,
  write: readonly StoredFile[],
  remove: readonly string[],
): Promise<void> {
  const writes: (StoredFile & { location: string })[] = [];
  for (const file of write) {
    writes.push({ ...file, location: await attempt(`save ${file.path}`, () => checkWrite(folder, file)) });
  }
  for (const path of remove) await attempt(`delete ${path}`, () => locate(folder, path));

  for (const { path, location, text } of writes) await attempt(`save ${path}`, () => replaceFile(location, text));
  // Where case is ignored, a file renamed from "a" to "A" is still the file that was just written.
  const written = new Set(await Promise.all(write.map(({ path }) => confine(folder, path))));
  for (const path of remove) {
    const location = join(await confine(folder, dirname(path)), basename(path));
    if (written.has(await confine(folder, path))) continue;
    await attempt(`delete ${path}`, () => rm(location, { force: true }));
  }
}
