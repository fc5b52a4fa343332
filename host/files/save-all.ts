import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { StoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { kindOnDisk } from "./paths.ts";
import { saveFiles } from "./save.ts";

/** Saves every file, or else leaves the disk as it was. Makes the folder if it is missing. */
export async function saveAllOrNone(folder: string, files: readonly StoredFile[]): Promise<void> {
  const undoing: (() => Promise<unknown>)[] = [];
  try {
    for (const { path } of files) {
      const location = join(folder, path);
      const made = await attempt(`make the folder ${dirname(location)}`, () =>
        mkdir(dirname(location), { recursive: true }),
      );
      if (made) undoing.push(() => rm(made, { recursive: true, force: true }));
      const kind = await kindOnDisk(location);
      const old = kind === "file" ? await attempt(`read ${path}`, () => readFile(location)) : undefined;
      if (old) undoing.push(async () => old.equals(await readFile(location)) || writeFileAtomic(location, old));
      else if (!kind) undoing.push(() => rm(location, { force: true }));
    }
    await saveFiles(folder, files, []);
  } catch (error) {
    for (const undo of undoing.reverse()) await undo().catch(() => {});
    throw error;
  }
}
