import { produce } from "immer";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { type DocumentOf, pathFor } from "../../../schemas/formats/kinds.ts";
import { toast } from "../../ui/notices.ts";
import { fileFromDocument, fileFromText, isBroken } from "./files.ts";
import { closeTab } from "./navigation.ts";
import { type Files, type FileVersion, useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;
const MOST_UNDO_STEPS = 1000;

/** Thrown inside an edit, it leaves every file as it was and tells the user why. */
export class Refusal extends Error {}

export interface EditOptions {
  /** Edits in a row with the same gesture are one undo step. Take one from `newGesture` as a drag starts. */
  gesture?: string;
}

export interface Transaction {
  /** `recipe` changes an immer draft. */
  update<Kind extends FileKind>(kind: Kind, path: string, recipe: (draft: DocumentOf<Kind>) => void): void;
  /** Returns the new file's path. */
  create<Kind extends FileKind>(kind: Kind, name: string, document: DocumentOf<Kind>): string;
  remove(path: string): void;
}

let gestures = 0;

export function newGesture(): string {
  return `gesture ${++gestures}`;
}

export function changedPaths(a: Files, b: Files): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

export function withFiles(files: Files, versions: ReadonlyMap<string, FileVersion>): Files {
  const next = new Map(files);
  for (const [path, file] of versions) {
    if (file) next.set(path, file);
    else next.delete(path);
  }
  return next;
}

export function closeTabsOfRemovedFiles(): void {
  const { tabs, files } = getState();
  for (const path of tabs) if (!files.has(path)) closeTab(path);
}

function record(label: string, next: Files, { gesture }: EditOptions): void {
  const { files, saved, selection, undoSteps } = getState();
  if (changedPaths(files, next).length === 0) return;
  const last = undoSteps.at(-1);
  // A save ends a gesture, so that undo can always return to what is on disk. So does a change from disk, which is no part of it.
  const continues = gesture !== undefined && last?.gesture === gesture && files !== saved && files === last.after.files;
  const step = {
    label,
    gesture,
    before: continues ? last.before : { files, selection },
    after: { files: next, selection },
  };
  setState({
    files: next,
    undoSteps: [...undoSteps.slice(-MOST_UNDO_STEPS, continues ? -1 : undefined), step],
    redoSteps: [],
  });
  closeTabsOfRemovedFiles();
}

function transactionOn(files: Map<string, ProjectFile>): Transaction {
  return {
    update<Kind extends FileKind>(kind: Kind, path: string, recipe: (draft: DocumentOf<Kind>) => void) {
      const file = files.get(path);
      if (file?.kind !== kind) throw new Refusal(`${path} is not in the project.`);
      if (isBroken(file)) throw new Refusal(`${path} cannot be read. Repair it in the JSON view first.`);
      const before = file.document as DocumentOf<Kind>;
      const after = produce(before, (draft) => void recipe(draft as DocumentOf<Kind>));
      if (after !== before) files.set(path, fileFromDocument(path, kind, after));
    },
    create(kind, name, document) {
      const path = pathFor(kind, name);
      // Most disks do not tell names apart by case.
      const taken = [...files.values()].find(
        (file) => file.kind === kind && file.name.toLowerCase() === name.toLowerCase(),
      );
      if (taken) throw new Refusal(`${taken.path} exists already.`);
      files.set(path, fileFromDocument(path, kind, document));
      return path;
    },
    remove: (path) => void files.delete(path),
  };
}

/** One undo step over any number of files. False if it was refused. */
export function editProject(label: string, change: (files: Transaction) => void, options: EditOptions = {}): boolean {
  const files = new Map(getState().files);
  try {
    change(transactionOn(files));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    return false;
  }
  record(label, files, options);
  return true;
}

export function editFile<Kind extends FileKind>(
  kind: Kind,
  path: string,
  label: string,
  recipe: (draft: DocumentOf<Kind>) => void,
  options?: EditOptions,
): boolean {
  return editProject(label, (files) => files.update(kind, path, recipe), options);
}

/** Sets files to these texts exactly, as one step; null deletes. While a text cannot be read, its file keeps its last good document. */
export function replaceTexts(
  label: string,
  texts: readonly { path: string; text: string | null }[],
  options: EditOptions = {},
): void {
  const { files, saved } = getState();
  const next = new Map(files);
  for (const { path, text } of texts) {
    const [file, onDisk] = [files.get(path), saved.get(path)];
    if (text === null) next.delete(path);
    else if (onDisk?.text === text) next.set(path, onDisk);
    else if (file?.text !== text) next.set(path, fileFromText(path, text, file));
  }
  record(label, next, options);
}

export function setFileText(path: string, text: string, options: EditOptions = {}): void {
  const file = getState().files.get(path);
  if (file && file.text !== text) replaceTexts("Edit JSON", [{ path, text }], options);
}

/** Sets files to these versions, as one step. */
export function replaceFiles(label: string, versions: ReadonlyMap<string, FileVersion>): void {
  record(label, withFiles(getState().files, versions), {});
}
