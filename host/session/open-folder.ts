import type { FileChanges, OpenedProject, StoredFile } from "../contract.ts";
import { readProjectFolder } from "../files/read-folder.ts";
import { saveFiles } from "../files/save.ts";

function isSame(a: StoredFile | undefined, b: StoredFile): boolean {
  return a?.text === b.text && a.problem?.message === b.problem?.message;
}

/** A project's folder, and what the editor last knew of it: that is how others' changes are told from its own. */
export class OpenFolder {
  private known = new Map<string, StoredFile>();

  constructor(readonly folder: string) {}

  async read(): Promise<OpenedProject> {
    const files = await readProjectFolder(this.folder);
    this.known = new Map(files.map((file) => [file.path, file]));
    return { folder: this.folder, files };
  }

  async save(write: readonly StoredFile[], remove: readonly string[]): Promise<void> {
    await saveFiles(this.folder, write, remove);
    for (const path of remove) this.known.delete(path);
    for (const file of write) this.known.set(file.path, file);
  }

  /** What differs on disk since the last call here, if anything. */
  async changes(): Promise<FileChanges | undefined> {
    const before = this.known;
    const { files } = await this.read();
    const written = files.filter((file) => !isSame(before.get(file.path), file));
    const removed = [...before.keys()].filter((path) => !this.known.has(path));
    return written.length + removed.length > 0 ? { written, removed } : undefined;
  }
}
