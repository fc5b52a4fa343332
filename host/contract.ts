// The one place where the renderer and the host meet. Nothing here may need Node or the DOM.
import { type ProjectFile, readProjectFile } from "../schemas/files/read.ts";
import type { GameOrder, GameReport } from "../schemas/link.ts";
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

export interface OpenedProject {
  /** The folder, as the user would write it. */
  folder: string;
  files: StoredFile[];
}

/** What another program did to the open project. The editor's own saves are not reported. */
export interface FileChanges {
  written: StoredFile[];
  removed: string[];
}

/** The unsaved edits of one window. */
export interface Draft {
  /** A UUID. */
  id: string;
  /** Milliseconds since 1970. */
  keptAt: number;
  /** `text` is null for a deleted file. `base` tells whether the file on disk is still the one that was edited. */
  files: { path: string; text: string | null; base: string }[];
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

export interface ImportRequest {
  /** What was dropped or picked: sources, and the files that they name. Only the desktop app knows a `location`. */
  files: { name: string; base64: string; location?: string }[];
  /** The open project's. */
  folder: string;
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

/** The calls that host/ answers, over either transport. Each takes at most one argument, of plain data. */
export interface HostCalls {
  /** The project that this window has open, read afresh from disk. */
  currentProject(): Promise<Outcome<OpenedProject | null>>;
  /** Makes all the changes or none. */
  saveFiles(request: { write: StoredFile[]; remove: string[] }): Promise<Outcome<null>>;
  /** Of a project that is or was open, newest first. */
  drafts(folder: string): Promise<Outcome<Draft[]>>;
  /** Replaces the draft of that id. With no files, removes it. */
  keepDraft(request: { folder: string; draft: Draft }): Promise<Outcome<null>>;
  /** Exports an open project as it is on disk. Answers with the folder's full path. */
  exportProject(request: { project: string; folder: string }): Promise<Outcome<string>>;
  /** Converts other tools' files, and writes nothing. */
  planImport(request: ImportRequest): Promise<Outcome<ImportPlan>>;
  openProject(folder: string): Promise<Outcome<OpenedProject>>;
  /** Makes an empty project, or a copy of a sample, and opens it. */
  createProject(request: { folder: string; name?: string; sample?: string }): Promise<Outcome<OpenedProject>>;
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
  "saveFiles",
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

type Unsubscribe = () => void;

export interface Host extends HostCalls {
  /** What only the desktop app can do. */
  desktop?: {
    /** A native dialog. Null if the user cancels. */
    chooseFolder(title: string): Promise<Outcome<string | null>>;
    /** Takes a DOM File that was dropped on the window. */
    pathOfDroppedFile(file: object): string;
  };
  onFilesChanged(listener: (changes: FileChanges) => void): Unsubscribe;
  /** While it is true, closing the window asks first, in either shell: add no `beforeunload` handler. */
  setDirty(isDirty: boolean): void;
  /** `save` is called when the user closes the desktop window and chooses Save. It closes only if that answers true. */
  onSaveBeforeClose(save: () => Promise<boolean>): Unsubscribe;
  /** Fills the desktop app's menu bar, which adds Cut, Copy, Paste and Quit. A browser has none. */
  setMenu(commands: MenuCommand[]): void;
  onMenuCommand(listener: (id: string) => void): Unsubscribe;
}

/** The loopback transport's header that names the project which the calling tab shows, URI-encoded. */
export const FOLDER_HEADER = "x-sortie-folder";

/** The property of `window` on which the desktop app's preload puts its Host. */
export const DESKTOP_HOST_KEY = "sortieHost";
