import { mkdir, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { FILE_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { StoredFile } from "../contract.ts";
import { attempt } from "../failure.ts";
import { REPLACEMENT_CHARACTER } from "./decode.ts";
import { confine, isProjectFilePath, kindOnDisk } from "./paths.ts";
import { readInProject } from "./read-folder.ts";
import { contentAt, hashOf, placeOf, Stage, type Step } from "./staging.ts";

const ANYONE_MAY_WRITE = 0o222;
/** Each waits for the disk, and they can wait together. */
const WRITES_AT_ONCE = 16;

/** A rename would replace a read-only file too, but version control uses that flag to mean "not checked out". */
async function checkReplaceable(location: string): Promise<void> {
  const old = await stat(location).catch(() => undefined);
  if (old && !old.isFile()) throw new Error("it is not an ordinary file");
  if (old && (old.mode & ANYONE_MAY_WRITE) === 0) throw new Error("the file is read-only");
}

export async function replaceFile(location: string, text: string): Promise<void> {
  await checkReplaceable(location);
  await mkdir(dirname(location), { recursive: true });
  await writeFileAtomic(location, text);
}

/** Refuses to replace what the editor never saw. */
async function checkWrite(folder: string, { path, text }: StoredFile, location: string): Promise<void> {
  if (Buffer.byteLength(text) > FILE_LIMITS.bytes) throw new Error(tooLarge(FILE_LIMITS.bytes));
  await checkReplaceable(location);
  const old = (await kindOnDisk(location)) === "file" ? await readInProject(folder, path) : undefined;
  if (!old?.problem) return;
  if (old.text === "") throw new Error(`what it holds now would be lost. ${old.problem.message}`);
  if (text.includes(REPLACEMENT_CHARACTER)) {
    const place = `the first on line ${old.problem.line}`;
    throw new Error(`it has characters that are not UTF-8, ${place}, which would be lost. Type them again first`);
  }
}

/** With no `text`, a removal. */
interface Change extends Step {
  text: string | undefined;
  location: string;
  old: Buffer | undefined;
}

const doing = ({ path, removes }: Omit<Step, "was">) => `${removes ? "delete" : "save"} ${path}`;

function plan(folder: string, path: string, text?: string): Promise<Change> {
  const step = { path, removes: text === undefined };
  return attempt(doing(step), async () => {
    if (!isProjectFilePath(path)) throw new Error("that is not the name of a file inside a project");
    const location = await placeOf(folder, step);
    if (text !== undefined) await checkWrite(folder, { path, text }, location);
    const old = await contentAt(location);
    return { ...step, was: hashOf(old), text, location, old };
  });
}

type Undoing = (() => Promise<unknown>)[];

async function makeFolder(folder: string, undoing: Undoing): Promise<void> {
  const made = await mkdir(folder, { recursive: true });
  if (made) undoing.push(() => rm(made, { recursive: true, force: true }));
}

async function carryOut(stage: Stage, changes: readonly Change[], undoing: Undoing): Promise<void> {
  const hold = (change: Change, step: number) =>
    attempt(doing(change), async () => change.text !== undefined && stage.hold(step, change.text, change.location));
  for (let first = 0; first < changes.length; first += WRITES_AT_ONCE) {
    const batch = changes.slice(first, first + WRITES_AT_ONCE).map((change, at) => hold(change, first + at));
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
  await attempt("save", () => stage.commit(changes.map(({ path, removes, was }) => ({ path, removes, was }))));
  for (const [step, change] of changes.entries()) {
    const { location, old, removes } = change;
    await attempt(doing(change), async () => {
      if (!removes) await makeFolder(dirname(location), undoing);
      await (removes ? rm(location, { force: true }) : stage.putInPlace(step, location));
    });
    undoing.push(() => (old ? writeFileAtomic(location, old) : rm(location, { force: true })));
  }
}

/** Makes all the changes or none, even if the process is killed on the way. Makes the folder if it is missing. */
export async function saveFiles(
  folder: string,
  write: readonly StoredFile[],
  remove: readonly string[] = [],
): Promise<void> {
  const changes: Change[] = [];
  for (const { path, text } of write) changes.push(await plan(folder, path, text));
  // Where case is ignored, a file renamed from "a" to "A" is the very file that is to be written.
  const written = new Set(changes.map(({ location }) => location));
  for (const path of remove) {
    const change = await plan(folder, path);
    if (!written.has(await confine(folder, path))) changes.push(change);
  }
  const undoing: Undoing = [];
  const stage = await attempt(`save in ${folder}`, () => makeFolder(folder, undoing).then(() => Stage.open(folder)));
  try {
    await carryOut(stage, changes, undoing);
  } catch (error) {
    for (const undo of undoing.reverse()) await undo().catch(() => {});
    throw error;
  } finally {
    await stage.discard().catch(() => {});
  }
}
