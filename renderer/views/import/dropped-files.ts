import { isRecording, openRecording } from "../../model/debugger/recordings.ts";
import { toast } from "../../ui/index.ts";
import { isFolder, partsIn } from "./dropped-folders.ts";
import { importFiles } from "./import-files.tsx";

async function take(files: File[]): Promise<void> {
  const sources: File[] = [];
  for (const file of files) {
    if (await isRecording(file)) await openRecording(file);
    else sources.push(file);
  }
  if (sources.length > 0) await importFiles(sources);
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

function drop(event: DragEvent): void {
  if (!event.dataTransfer || !hasFiles(event)) return;
  event.preventDefault();
  const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
  const folders = items.flatMap((item) => item.webkitGetAsEntry() ?? []).filter(isFolder);
  const files = items.flatMap((item) => (item.webkitGetAsEntry()?.isDirectory ? [] : (item.getAsFile() ?? [])));
  if (files.length === 0 && folders.length > 0)
    toast("Drop the file to import, alone or with the folders that it needs.");
  else {
    partsIn(folders).then(
      (parts) => take([...files, ...parts]),
      (error: Error) => toast(`Could not read the folder. ${error.message}`, "error"),
    );
  }
}

/** Opens the recordings that are dropped on the window and imports all else, until the function that it returns is called. */
export function acceptDroppedFiles(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  window.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), options);
  window.addEventListener("drop", drop, options);
  return () => listening.abort();
}
