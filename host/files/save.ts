import { lstat, mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { withoutByteOrderMark } from "../../schemas/files/json-text.ts";
import { FILE_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { FileEdit, StoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { REPLACEMENT_CHARACTER } from "./decode.ts";
import { confine, isProjectFilePath } from "./paths.ts";
import { readInProject } from "./read-folder.ts";
import { contentAt, hashOf, placeOf, Stage, type Step } from "./staging.ts";
import { checkReplaceable, replaceFile, retryWhileBusy, syncFolder } from "./write-whole.ts";

/** Each waits for the disk, and they can wait together. */
const WRITES_AT_ONCE = 16;

/** The file on disk is not the version that an edit started from. */
export class ChangedOnDisk extends Error {
  constructor() {
    super("another program has changed it since it was read");
  }
}

/** Refuses to replace what the editor could not show. */
function checkWrite(text: string, old: StoredFile | undefined): void {
  if (Buffer.byteLength(text) > FILE_LIMITS.bytes) throw new Error(tooLarge(FILE_LIMITS.bytes));
  if (!old?.problem) return;
  if (old.text === "") throw new Error(`what it holds now would be lost. ${old.problem.message}`);
  if (text.includes(REPLACEMENT_CHARACTER)) {
    const place = `the first on line ${old.problem.line}`;
    throw new Error(`it has characters that are not UTF-8, ${place}, which would be lost. Type them again first`);
  }
}

interface Change extends Step {
  text: string | null;
  location: string;
  old: Buffer | undefined;
}

const doing = ({ path, text }: Pick<FileEdit, "path" | "text">) => `${text === null ? "delete" : "save"} ${path}`;

function destinationOf(folder: string, edit: FileEdit): Promise<string> {
  return attempt(doing(edit), async () => {
    if (!isProjectFilePath(edit.path)) throw new Error("that is not the name of a file inside a project");
    return confine(folder, edit.path);
  });
}

function planChange(folder: string, { path, text, base }: FileEdit): Promise<Change> {
  const step = { path, removes: text === null };
  return attempt(doing({ path, text }), async () => {
    const location = await placeOf(folder, step);
    const old = await contentAt(location);
    const stored = (await lstat(location).catch(() => undefined)) && (await readInProject(folder, path));
    if (text !== null) await checkReplaceable(location);
    if ((stored ? withoutByteOrderMark(stored.text) : null) !== base) throw new ChangedOnDisk();
    if (text !== null) checkWrite(text, old && stored);
    return { ...step, was: hashOf(old), text, location, old };
  });
}

async function planChanges(folder: string, edits: readonly FileEdit[]): Promise<Change[]> {
  const writes = new Map<string, FileEdit>();
  const removals: FileEdit[] = [];
  for (const edit of edits.filter(({ text }) => text !== null)) {
    const destination = await destinationOf(folder, edit);
    const twin = writes.get(destination);
    if (twin)
      throw new Error(`Could not save ${edit.path}: it is the same file as ${twin.path}, which was edited too.`);
    writes.set(destination, edit);
  }
  for (const edit of edits.filter(({ text }) => text === null)) {
    const destination = await destinationOf(folder, edit);
    const write = writes.get(destination);
    // Where case is ignored, a file renamed from "a" to "A" is the very file that is to be written.
    if (write?.base === null) writes.set(destination, { ...write, base: edit.base });
    else removals.push(edit);
  }
  const changes: Change[] = [];
  for (const edit of [...writes.values(), ...removals]) changes.push(await planChange(folder, edit));
  return changes;
}

type Undoing = (() => Promise<unknown>)[];

async function makeFolder(folder: string, undoing: Undoing): Promise<void> {
  const made = await mkdir(folder, { recursive: true });
  if (made) undoing.push(() => rm(made, { recursive: true, force: true }));
}

/** Leaves alone a file that another program has written since. */
async function takeBack({ location, text, old }: Change): Promise<void> {
  if (((await contentAt(location))?.toString() ?? null) !== text) return;
  await (old ? replaceFile(location, old) : rm(location, { force: true }));
}

async function carryOut(stage: Stage, changes: readonly Change[], undoing: Undoing): Promise<void> {
  const hold = (change: Change, step: number) =>
    attempt(doing(change), async () => change.text !== null && stage.hold(step, change.text, change.location));
  for (let first = 0; first < changes.length; first += WRITES_AT_ONCE) {
    const batch = changes.slice(first, first + WRITES_AT_ONCE).map((change, at) => hold(change, first + at));
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
  await attempt("save", () => stage.commit(changes.map(({ path, removes, was }) => ({ path, removes, was }))));
  for (const [step, change] of changes.entries()) {
    const { location, removes, was } = change;
    await attempt(doing(change), async () => {
      if (!removes) await makeFolder(dirname(location), undoing);
      // Other programs do not wait for a save, so the file is looked at again at the last moment.
      if (hashOf(await contentAt(location)) !== was) throw new ChangedOnDisk();
      await (removes ? retryWhileBusy(() => rm(location, { force: true })) : stage.putInPlace(step, location));
    });
    undoing.push(() => takeBack(change));
  }
  for (const folder of new Set(changes.map(({ location }) => dirname(location))))
    await attempt(`save in ${folder}`, () => syncFolder(folder));
}

/**
 * Makes all the edits or none, even if the process is killed on the way. Makes the folder if it is missing.
 * If a file is not its edit's `base`, the error's cause is `ChangedOnDisk`.
 */
export async function saveFiles(folder: string, edits: readonly FileEdit[]): Promise<void> {
  const undoing: Undoing = [];
  const stage = await attempt(`save in ${folder}`, () => makeFolder(folder, undoing).then(() => Stage.open(folder)));
  try {
    await carryOut(stage, await planChanges(folder, edits), undoing);
  } catch (error) {
    for (const undo of undoing.reverse()) await undo().catch(() => {});
    throw error;
  } finally {
    await stage.discard().catch(() => {});
  }
}
