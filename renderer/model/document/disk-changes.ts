// Follows what others do to the project on disk. Nothing here opens a dialog or moves the focus: the user did not ask.
import { type FolderContents, type Host, readStoredFile } from "../../../host/contract.ts";
import { toast } from "../../ui/notices.ts";
import { usePending } from "../../ui/pending.ts";
import { changedPaths, closeTabsOfRemovedFiles, replaceFiles, withFiles } from "./edits.ts";
import { findRenames, moveFile, renumberElements } from "./follow-names.ts";
import { freeIds, isSameFile, mergeFile } from "./merge-file.ts";
import { openTab } from "./navigation.ts";
import { type Conflict, type FileVersion, useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;

export type Disk = Pick<Host, "readFiles" | "saveFiles" | "keepCopy">;

let latestTurn: Promise<unknown> = Promise.resolve();

/** Reads and saves go one at a time, so that an old reading is never taken for a change made after a save. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const turn = latestTurn.then(work);
  latestTurn = turn.catch(() => undefined);
  return turn;
}

/** The files that differ on disk from the versions that the edits are based on. */
function changesOnDisk({ files, problems }: FolderContents): Map<string, FileVersion> {
  const { saved } = getState();
  const stored = new Map(files.map((file) => [file.path, file]));
  const changes = new Map<string, FileVersion>();
  for (const path of new Set([...saved.keys(), ...stored.keys()])) {
    const [base, found] = [saved.get(path), stored.get(path)];
    if (found?.text && !found.problem && found.text === base?.text) continue;
    // A file in a folder that cannot be read just now has not been deleted.
    if (!found && problems.some(({ severity, file }) => severity === "error" && path.startsWith(`${file}/`))) continue;
    const onDisk = found && readStoredFile(found);
    if (!isSameFile(base, onDisk)) changes.set(path, onDisk);
  }
  return changes;
}

/** Moves the files that were renamed on disk, and takes their old paths out of `changes`. */
function followRenames(changes: Map<string, FileVersion>): void {
  const { files, saved } = getState();
  const gone = [...changes].flatMap(([path, onDisk]) => (!onDisk && files.has(path) && saved.get(path)) || []);
  const added = [...changes].flatMap(([path, onDisk]) => (!files.has(path) && !saved.has(path) && onDisk) || []);
  const renames = [...findRenames(gone, added)];
  for (const [from, to] of renames) {
    moveFile(from, to);
    changes.delete(from);
  }
  const [first, ...rest] = renames;
  if (first) toast(`Renamed on disk: ${first.join(" to ")}${andMore(rest)}.`);
}

function avoidTakenIds(changes: ReadonlyMap<string, FileVersion>): void {
  const { files, saved } = getState();
  const edited = changedPaths(files, saved).map((path) => files.get(path));
  for (const [path, onDisk] of changes) {
    const newIds = freeIds([saved.get(path), files.get(path), onDisk], edited);
    if (newIds.size > 0) renumberElements(path, newIds);
  }
}

const andMore = (rest: readonly unknown[]) => (rest.length > 0 ? `, and ${rest.length} more` : "");

/** Merges what is on disk into the editor's files. A file with a clash stays as it is, and becomes a conflict. */
export function adoptDiskContents(contents: FolderContents): void {
  const changes = changesOnDisk(contents);
  followRenames(changes);
  avoidTakenIds(changes);
  const state = getState();
  const stored = new Set(contents.files.map(({ path }) => path));
  const [merged, adopted] = [new Map<string, FileVersion>(), new Map<string, FileVersion>()];
  const conflicts = new Map<string, Conflict>();
  const deleted = new Map([...state.deleted].filter(([path]) => !stored.has(path)));
  const deletedUnseen: string[] = [];

  for (const [path, onDisk] of changes) {
    const merge = mergeFile(state.saved.get(path), state.files.get(path), onDisk);
    if (merge.clashes.length > 0) {
      conflicts.set(path, { onDisk, merge });
      continue;
    }
    adopted.set(path, onDisk);
    merged.set(path, merge.mine);
    const vanished = onDisk ? undefined : state.files.get(path);
    if (vanished && state.tabs.includes(path)) deleted.set(path, vanished);
    else if (vanished) deletedUnseen.push(path);
  }

  if (adopted.size > 0) setState({ files: withFiles(state.files, merged), saved: withFiles(state.saved, adopted) });
  if (conflicts.size + state.conflicts.size + deleted.size + state.deleted.size > 0) setState({ conflicts, deleted });
  if (JSON.stringify(contents.problems) !== JSON.stringify(state.folderProblems))
    setState({ folderProblems: contents.problems });
  closeTabsOfRemovedFiles();
  const [first, ...rest] = deletedUnseen;
  if (first) toast(`Deleted on disk: ${first}${andMore(rest)}.`);
}

/** Puts back, as unsaved files, the open files that were deleted on disk. */
export function restoreDeleted(): void {
  const { deleted, files } = getState();
  const missing = new Map([...deleted].filter(([path]) => !files.has(path)));
  replaceFiles("Restore deleted files", missing);
  dismissDeleted();
  for (const path of missing.keys()) openTab(path);
}

export function dismissDeleted(): void {
  setState({ deleted: new Map() });
}

/** Once the user has stopped editing a file with a conflict, it may turn out to merge after all. */
const MILLISECONDS_AFTER_EDIT = 400;

/**
 * `refresh` reads the disk again. While a field is being typed in it waits, so that the text neither changes under
 * the user's hands nor is later put on top of a change that they never saw.
 */
export function followDisk(disk: Pick<Disk, "readFiles">): { refresh(): Promise<void>; stop(): void } {
  let queued: Promise<void> | undefined;
  let isPostponed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function postponeIfTyping(): boolean {
    isPostponed = usePending.getState().size > 0;
    return isPostponed;
  }

  async function read(): Promise<void> {
    queued = undefined;
    const { folder } = getState();
    if (folder === undefined || postponeIfTyping()) return;
    const outcome = await disk.readFiles(folder);
    // A failure loses nothing: a save looks at the disk for itself, and reports it.
    if (outcome.ok && getState().folder === folder && !postponeIfTyping()) adoptDiskContents(outcome.value);
  }

  function refresh(): Promise<void> {
    queued ??= inTurn(read);
    return queued;
  }

  const stops = [
    usePending.subscribe(({ size }) => size === 0 && isPostponed && refresh()),
    useDocuments.subscribe((now, before) => {
      if (now.folder !== before.folder) refresh();
      if (now.files === before.files || now.conflicts.size === 0) return;
      clearTimeout(timer);
      timer = setTimeout(refresh, MILLISECONDS_AFTER_EDIT);
    }),
    () => clearTimeout(timer),
  ];
  return {
    refresh,
    stop() {
      for (const stop of stops) stop();
    },
  };
}
