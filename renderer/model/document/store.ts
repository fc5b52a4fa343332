import { create } from "zustand";
import { type OpenedProject, readStoredFile } from "../../../host/contract.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { Clash } from "../../../schemas/merge/merge.ts";
import type { Problem } from "../../../schemas/problems/problem.ts";
import { recheckCommands } from "../../ui/commands/registry.ts";

/** By path. A file is never changed in place, so a version of it is known by its identity. */
export type Files = ReadonlyMap<string, ProjectFile>;

/** Undefined where the file does not exist. */
export type FileVersion = ProjectFile | undefined;

export interface FileMerge {
  clashes: readonly Clash[];
  /** The merged file if that side wins the clashes. With no clashes, both are the same. */
  mine: FileVersion;
  theirs: FileVersion;
}

/** A file whose unsaved edits clash with a change on disk. */
export interface Conflict {
  onDisk: FileVersion;
  merge: FileMerge;
}

export interface Selection {
  path: string | undefined;
  /** Nodes, states, transitions, level objects or slots of that file. */
  ids: readonly string[];
  variable?: string;
}

/** Versions share all that an edit did not touch, so keeping both sides of a step costs no more than patches. */
export interface Step {
  label: string;
  gesture: string | undefined;
  before: { files: Files; selection: Selection };
  after: { files: Files; selection: Selection };
}

/** `visual` is the graph, canvas or form. */
export type View = "visual" | "table" | "variants" | "json";

export interface DocumentState {
  /** None while no project is open. */
  folder: string | undefined;
  files: Files;
  /** The versions on disk that the edits are based on. A file with a conflict keeps its older one, so no save can land. */
  saved: Files;
  conflicts: ReadonlyMap<string, Conflict>;
  /** Files that were open when they were deleted on disk, until the user has seen to them. */
  deleted: Files;
  /** Of folders and links that could not be read. They are among `problems` too. */
  folderProblems: readonly Problem[];
  undoSteps: readonly Step[];
  redoSteps: readonly Step[];
  selection: Selection;
  tabs: readonly string[];
  activeTab: string | undefined;
  views: ReadonlyMap<string, View>;
  /** The latest request to bring something into sight. Each request is a new object. */
  revealed: { path: string; id?: string; line?: number; column?: number } | undefined;
  /** Of the whole project. They follow an edit after a short pause. */
  problems: readonly Problem[];
}

export const useDocuments = create<DocumentState>(() => stateFor(undefined));
useDocuments.subscribe(recheckCommands);

function stateFor(project: OpenedProject | undefined): DocumentState {
  const files = new Map(project?.files.map((stored) => [stored.path, readStoredFile(stored)]));
  return {
    folder: project?.folder,
    files,
    saved: files,
    conflicts: new Map(),
    deleted: new Map(),
    folderProblems: project?.problems ?? [],
    undoSteps: [],
    redoSteps: [],
    selection: { path: undefined, ids: [] },
    tabs: [],
    activeTab: undefined,
    views: new Map(),
    revealed: undefined,
    problems: [],
  };
}

/** Replaces all that is open, unsaved edits included. */
export function loadProject(project: OpenedProject | undefined): void {
  useDocuments.setState(stateFor(project), true);
}
