import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";

/** Tilesets, templates and LDtk's levels. Pictures and other maps lie beside them, and are not wanted. */
const PART = /\.(ts[xj]|t[xj]|ldtkl)$/i;

export const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const readBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) yield* batch;
}

/** The parts of maps in these folders and those inside them. */
export async function partsIn(folders: readonly FileSystemDirectoryEntry[]): Promise<File[]> {
  const parts: File[] = [];
  const queue = [...folders];
  for (const folder of queue) {
    for await (const entry of entriesOf(folder)) {
      if (isFolder(entry)) queue.push(entry);
      else if (PART.test(entry.name)) {
        parts.push(await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
      }
      if (parts.length + queue.length > IMPORT_LIMITS.files)
        throw new Error(`It holds over ${IMPORT_LIMITS.files} files.`);
    }
  }
  return parts;
}
