import { isRecording, openRecording } from "../debugger/index.ts";
import { toast } from "../ui/index.ts";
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
  const { items, files } = event.dataTransfer;
  if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) toast("Drop the files, not their folder.");
  else void take([...files]);
}

/** Opens the recordings that are dropped on the window and imports all else, until the function that it returns is called. */
export function acceptDroppedFiles(): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  window.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), options);
  window.addEventListener("drop", drop, options);
  return () => listening.abort();
}
