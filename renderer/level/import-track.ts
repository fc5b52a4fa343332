import { FileUp } from "lucide-react";
import { nameForImport } from "../../schemas/import-names.ts";
import { importTrack, Unreadable } from "../../simulator/tracks/index.ts";
import type { Command } from "../commands/index.ts";
import { editProject, openTab, useDocuments } from "../document/index.ts";
import { toast } from "../ui/index.ts";

const TABLE_ENDINGS = [".csv", ".tsv", ".txt"];

/** A table starts with an ASCII character, so with no byte-order mark a zero byte tells UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

async function addTrack(file: File): Promise<void> {
  try {
    const text = await textOf(file);
    const levels = [...useDocuments.getState().files.values()].filter(({ kind }) => kind === "level");
    const name = nameForImport(
      file.name,
      levels.map((level) => level.name),
    );
    const { level, remarks } = importTrack(text, name);
    let path = "";
    if (!editProject("Import track", (files) => (path = files.create("level", name, level)))) return;
    openTab(path);
    toast(`Imported "${name}". To race on it, choose it as a scenario's level.`);
    for (const { line, message } of remarks.slice(0, 3)) toast(`${file.name}, line ${line}: ${message}`);
  } catch (error) {
    if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
    const place = error instanceof Unreadable ? `, line ${error.line}` : "";
    toast(`Could not import ${file.name}${place}: ${error.message}`, "error");
  }
}

async function addTracks(files: Iterable<File>): Promise<void> {
  for (const file of [...files]) await addTrack(file);
}

export const importTrackCommand: Command = {
  id: "file.import-track",
  label: "Import track…",
  icon: FileUp,
  menu: "File",
  run() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.accept = TABLE_ENDINGS.join(",");
    input.addEventListener("change", () => addTracks(input.files ?? []));
    input.click();
  },
};

/** Imports the tables that are dropped on the window, until the function that it returns is called. */
export function acceptDroppedTracks(): () => void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const allow = (event: DragEvent) => hasFiles(event) && event.preventDefault();
  function drop(event: DragEvent): void {
    if (!hasFiles(event)) return;
    const isTable = ({ name }: File) => TABLE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
    const tables = [...(event.dataTransfer?.files ?? [])].filter(isTable);
    if (tables.length === 0 && !event.defaultPrevented)
      toast("Only a race track's CSV file or a recording can be dropped here.");
    event.preventDefault();
    void addTracks(tables);
  }
  const listening = new AbortController();
  window.addEventListener("dragover", allow, listening);
  window.addEventListener("drop", drop, listening);
  return () => listening.abort();
}
