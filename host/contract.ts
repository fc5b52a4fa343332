// The one place where the renderer and the host meet. Nothing here may need Node or the DOM.

/** Calls answer with this rather than throwing, since an error loses all but its message over IPC. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; message: string };

export interface StoredFile {
  /** From the project's folder, with forward slashes. */
  path: string;
  text: string;
}

export interface OpenedProject {
  /** The folder, as the user would write it. */
  folder: string;
  files: StoredFile[];
}

export interface Host {
  /** The project that this window has open, read afresh from disk. */
  currentProject(): Promise<Outcome<OpenedProject | null>>;
  /** Each file is replaced atomically. */
  saveFiles(request: { write: StoredFile[]; remove: string[] }): Promise<Outcome<null>>;
}
