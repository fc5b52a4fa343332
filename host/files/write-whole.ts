// Writing so that a file is always whole, old or new: the content goes into another file, which is renamed over it.
import { randomUUID } from "node:crypto";
import { mkdir, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../failure.ts";

/** Content that is too large to hold comes in parts. */
export type Content = string | Uint8Array | Iterable<string>;

const ANYONE_MAY_WRITE = 0o222;
const PERMISSION_BITS = 0o7777;
const BUSY_CODES = ["EPERM", "EBUSY", "EACCES"];
const RETRY_MILLISECONDS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** On Windows a virus scanner or indexer holds a new file for a moment, during which it cannot be renamed or removed. */
export async function retryWhileBusy(work: () => Promise<void>, platform: string = process.platform): Promise<void> {
  for (const pause of platform === "win32" ? RETRY_MILLISECONDS : []) {
    try {
      return await work();
    } catch (error) {
      if (!BUSY_CODES.includes(codeOf(error) ?? "")) throw error;
      await sleep(pause);
    }
  }
  return work();
}

/** A rename outlasts a power cut only once its folder is synced. */
export async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, "r");
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    // Windows and some network disks cannot sync a folder.
    if (!["EPERM", "EACCES", "EISDIR", "EINVAL", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
  }
}

/** A rename would replace a read-only file too, but version control uses that flag to mean "not checked out". */
export async function checkReplaceable(location: string): Promise<void> {
  const old = await stat(location).catch(() => undefined);
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old && (old.mode & ANYONE_MAY_WRITE) === 0) throw new Error("the file is read-only");
}

/** Makes the file `held`, with the permissions and owner of the one at `replaces`. Throws unless every byte is on the disk. */
export async function writeReplacement(held: string, content: Content, replaces: string, mode?: number): Promise<void> {
  const old = await stat(replaces).catch(() => undefined);
  const handle = await open(held, "wx", mode);
  try {
    // Unlike `write`, this goes on after a short write, and so meets the error that caused it.
    const parts = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    for (const part of parts) await handle.writeFile(part);
    if (old && mode === undefined) {
      // Only an administrator may give a file away, and some disks have neither owners nor permissions.
      await handle.chown(old.uid, old.gid).catch(() => {});
      await handle.chmod(old.mode & PERMISSION_BITS).catch(() => {});
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Writes all the files before it replaces the first, so a full disk leaves every one as it was. Links are followed. */
export async function replaceFiles(
  files: readonly { location: string; content: Content; mode?: number }[],
): Promise<void> {
  const renames: { held: string; destination: string }[] = [];
  try {
    for (const { location, content, mode } of files) {
      await checkReplaceable(location);
      await mkdir(dirname(location), { recursive: true });
      const destination = await realpath(location).catch(() => location);
      const held = join(dirname(destination), `.sortie-${randomUUID()}.tmp`);
      renames.push({ held, destination });
      await writeReplacement(held, content, destination, mode);
    }
    for (const { held, destination } of renames) await retryWhileBusy(() => rename(held, destination));
    for (const folder of new Set(renames.map(({ held }) => dirname(held)))) await syncFolder(folder);
  } catch (error) {
    await Promise.allSettled(renames.map(({ held }) => rm(held, { force: true })));
    throw error;
  }
}

export function replaceFile(location: string, content: Content, mode?: number): Promise<void> {
  return replaceFiles([{ location, content, mode }]);
}
