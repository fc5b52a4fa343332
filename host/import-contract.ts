// The part of the contract that is about importing.
import type { Problem } from "../schemas/problem.ts";
import type { StoredFile } from "./contract.ts";

export interface ImportRequest {
  /** What was dropped or picked: sources, and the files that they name. Only the desktop app knows a `location`. */
  files: { name: string; base64: string; location?: string }[];
  /** The project as the editor has it, unsaved edits included. */
  project: StoredFile[];
}

export interface ImportedFile {
  file: string;
  name: string;
  /** It was imported from this source before. */
  updated: boolean;
}

/** What an import would do to a project. */
export interface ImportPlan {
  write: StoredFile[];
  behaviours: (ImportedFile & { sourceNodes: number })[];
  levels: (ImportedFile & { sourceObjects: number })[];
  /** The types of the nodes that only the game has, which `write` declares in a catalogue. */
  ownNodes: string[];
  /** Placed in the source. With an error among them, there is nothing to write. */
  problems: Problem[];
  /** Files that a source names but that were not to be had. */
  missing: string[];
}
