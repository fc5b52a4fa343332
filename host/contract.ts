// The one place where the renderer and the host meet. Nothing here may need Node or the DOM.

import { type ProjectFile, readProjectFile } from "../schemas/files/read.ts";
import type { GameKindId } from "../schemas/game-kinds.ts";
import type { GameOrder, GameReport } from "../schemas/link.ts";
import type { Role, RoleRow } from "../schemas/map-roles.ts";
import type { Problem } from "../schemas/problems/problem.ts";

/** Calls answer with this rather than throwing, since an error loses all but its message over IPC. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; message: string };

export interface StoredFile {
  /** From the project's folder, with forward slashes. */
  path: string;
  text: string;
  /** Set when `text` is not all that the file holds: it is unreadable, too large, or in an unknown encoding. */
  problem?: Problem;
}

/** As `readProjectFile`, but a file that could not be read faithfully counts as broken. */
export function readStoredFile({ path, text, problem }: StoredFile): ProjectFile {
  const file = readProjectFile(path, text);
  return problem ? { ...file, document: undefined, problems: [problem] } : file;
}

export interface FolderContents {
  files: StoredFile[];
  /** Of folders and links that had to be passed over. */
  problems: Problem[];
}

export interface OpenedProject extends FolderContents {
  /** The folder, as the user would write it. */
  folder: string;
}

export interface FileEdit {
  path: string;
  /** Null deletes the file. */
  text: string | null;
  /** The text that was edited. Null for a new file. */
  base: string | null;
}

/** The unsaved edits of one window. */
export interface Draft {
  /** A UUID. */
  id: string;
  /** Milliseconds since 1970. */
  keptAt: number;
  /** As in a `FileEdit`. Where the text that was edited is not known, restoring cannot merge, and asks. */
  files: { path: string; text: string | null; baseText?: string | null }[];
}

export interface RecentProject {
  folder: string;
  name: string;
  /** Milliseconds since 1970. */
  openedAt: number;
}

export interface Sample {
  id: string;
  name: string;
  description: string;
  scenarios: number;
}

export interface FolderListing {
  folder: string;
  parent: string | null;
  isProject: boolean;
  folders: { name: string; folder: string; isProject: boolean }[];
}

export interface MenuCommand {
  id: string;
  label: string;
  /** The menu that holds it, such as "File", "Edit" or "View". Menus come in order of first mention. */
  menu: string;
  /** Neighbours of different groups have a line between them. */
  group?: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Cmd on macOS. */
  shortcut?: string;
  enabled?: boolean;
}

/** Where a game finds this editor. */
export interface LinkAddress {
  address: string;
  token: string;
}

/** `refusal` says why the last game to call was turned away. A `connection` number is never used twice. */
export type GameNews =
  | { state: "waiting"; refusal?: string }
  | { state: "new"; connection: number }
  | { state: "attached"; report: GameReport };

/** What the user has decided about one source. */
export interface ImportChoices {
  /** The name of a level or behaviour that was imported from this source before, or null for none. */
  update?: string | null;
  /** By a row's key. They are added to those of the last import, and null takes one back. */
  roles?: Record<string, Role | null>;
  /** Where both the source and Sortie have changed a part of a level, the source wins. */
  preferSource?: boolean;
}

export interface ImportRequest {
  /** What was dropped or picked: sources, and the files that they name. Only the desktop app knows a `location`. */
  files: { name: string; base64: string; location?: string }[];
  /** The open project's. */
  folder: string;
  /** The project as the editor has it, unsaved edits included. */
  project: StoredFile[];
  /** By the source's file name. */
  choices?: Record<string, ImportChoices>;
}

/** A level or behaviour that may have been imported from the same source, which was then at `source`. */
export interface Namesake {
  name: string;
  source: string;
}

/** What there is to decide about one source. */
export interface ImportedSource {
  name: string;
  /** The paths of what it becomes, the main one first. */
  files: string[];
  roles: RoleRow[];
  /** None is updated unless the user says so. */
  namesakes: Namesake[];
  /** In words, the parts of levels that both the source and Sortie have changed. */
  clashes: string[];
}

export interface ImportedFile {
  file: string;
  name: string;
  /** It was imported from this source before. */
  updated: boolean;
  /** It is left as it was, as a file that it needs is missing. */
  kept?: boolean;
}

/** What an import would do to a project. */
export interface ImportPlan {
  write: StoredFile[];
  sources: ImportedSource[];
  behaviours: (ImportedFile & { sourceNodes: number })[];
  levels: (ImportedFile & { sourceObjects: number })[];
  /** The types of the nodes that only the game has, which `write` declares in a catalogue. */
  ownNodes: string[];
  /** Placed in the source. With an error among them, there is nothing to write. */
  problems: Problem[];
  /** Files that a source names but that were not to be had. */
  missing: string[];
}

export interface GivenRecording {
  name: string;
  base64: string;
}

/** The calls that host/ answers, over either transport. Each takes at most one argument, of plain data. */
export interface HostCalls {
  /** The project that this window has open, read afresh from disk. */
  currentProject(): Promise<Outcome<OpenedProject | null>>;
  /** The recording that Sortie was told to open, until it is closed or a project is opened. */
  currentRecording(): Promise<Outcome<GivenRecording | null>>;
  closeRecording(): Promise<Outcome<null>>;
  /** Reads a project that is or was open afresh. */
  readFiles(folder: string): Promise<Outcome<FolderContents>>;
  /** Makes all the edits or none. If any file on disk is not its edit's `base`, none is made and the answer is "stale". */
  saveFiles(request: { folder: string; edits: FileEdit[] }): Promise<Outcome<"saved" | "stale">>;
  /** Keeps a version of a file that is about to be given up, outside the project. Answers with where. */
  keepCopy(request: { folder: string; path: string; text: string }): Promise<Outcome<string>>;
  /** Of a project that is or was open, newest first. */
  drafts(folder: string): Promise<Outcome<Draft[]>>;
  /** Replaces the draft of that id. With no files, removes it. */
  keepDraft(request: { folder: string; draft: Draft }): Promise<Outcome<null>>;
  /** Exports an open project as it is on disk. Answers with the folder's full path. */
  exportProject(request: { project: string; folder: string }): Promise<Outcome<string>>;
  /** Converts other tools' files, and writes nothing. */
  planImport(request: ImportRequest): Promise<Outcome<ImportPlan>>;
  openProject(folder: string): Promise<Outcome<OpenedProject>>;
  /** Makes an empty project, one for a kind of game, or a copy of a sample, and opens it. */
  createProject(request: {
    folder: string;
    name?: string;
    sample?: string;
    kind?: GameKindId;
  }): Promise<Outcome<OpenedProject>>;
  closeProject(): Promise<Outcome<null>>;
  /** Newest first. */
  recentProjects(): Promise<Outcome<RecentProject[]>>;
  forgetProject(folder: string): Promise<Outcome<null>>;
  samples(): Promise<Outcome<Sample[]>>;
  /** An unused folder for a project of that name: inside `place`, or else among the user's own. */
  suggestFolder(request: { name: string; place?: string }): Promise<Outcome<string>>;
  /** The folders inside one; by default inside the user's home. */
  listFolder(folder?: string): Promise<Outcome<FolderListing>>;
  /** What the editor remembers between runs, such as its theme and layout. Check each value before use. */
  settings(): Promise<Outcome<Record<string, unknown>>>;
  saveSetting(setting: { key: string; value: unknown }): Promise<Outcome<null>>;
  /** Lets a game connect, on 127.0.0.1. Port 0 takes any free one. */
  listenForGame(port: number): Promise<Outcome<LinkAddress>>;
  /**
   * Passes orders to the game of that connection, and waits for its report. If another game has connected since, the
   * orders are dropped and its number is given. With nothing to say it waits a moment, so it can be called in a loop.
   */
  askGame(request: { connection?: number; orders: GameOrder[] }): Promise<Outcome<GameNews>>;
  stopListeningForGame(): Promise<Outcome<null>>;
}

export const CALL_NAMES = [
  "currentProject",
  "currentRecording",
  "closeRecording",
  "readFiles",
  "saveFiles",
  "keepCopy",
  "drafts",
  "keepDraft",
  "exportProject",
  "planImport",
  "openProject",
  "createProject",
  "closeProject",
  "recentProjects",
  "forgetProject",
  "samples",
  "suggestFolder",
  "listFolder",
  "settings",
  "saveSetting",
  "listenForGame",
  "askGame",
  "stopListeningForGame",
] as const satisfies readonly (keyof HostCalls)[];

/** What a menu item asks of a page: to run a command, or to do what some keys would do where the focus is. */
export type MenuChoice = { id: string } | { keys: string; inTextField?: "undo" | "redo" | "selectAll" };

type Unsubscribe = () => void;

export interface Host extends HostCalls {
  /** What only the desktop app can do. */
  desktop?: {
    /** A native dialog. Null if the user cancels. */
    chooseFolder(title: string): Promise<Outcome<string | null>>;
    /** Takes a DOM File that was dropped on the window. */
    pathOfDroppedFile(file: object): string;
  };
  /** A hint that an open project may have changed on disk, by anyone's hand. `readFiles` tells how. */
  onFilesChanged(listener: () => void): Unsubscribe;
  /** While it is true, closing the window asks first, in either shell: add no `beforeunload` handler. */
  setDirty(isDirty: boolean): void;
  /** `save` is called when the user closes the desktop window and chooses Save. It closes only if that answers true. */
  onSaveBeforeClose(save: () => Promise<boolean>): Unsubscribe;
  /** `discard` is called, and waited for, when the user chooses Don't Save instead. */
  onDiscardBeforeClose(discard: () => Promise<void>): Unsubscribe;
  /** Fills the desktop app's menu bar, which adds Cut, Copy, Paste and Quit. A browser has none. */
  setMenu(commands: MenuCommand[]): void;
  onMenuCommand(listener: (choice: MenuChoice) => void): Unsubscribe;
}

/** The property of `window` on which the desktop app's preload puts its Host. */
export const DESKTOP_HOST_KEY = "sortieHost";
