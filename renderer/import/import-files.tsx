import { FileDown } from "lucide-react";
import type { ImportPlan, ImportRequest, Outcome } from "../../host/contract.ts";
import { IMPORT_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { Command } from "../commands/index.ts";
import { changedPaths, openTab, replaceTexts, useDocuments } from "../document/index.ts";
import { host } from "../host/index.ts";
import { showDialog, toast } from "../ui/index.ts";
import { flushPending } from "../ui/pending.ts";
import { ImportReport } from "./import-report.tsx";

function chooseFiles(then: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => input.files?.length && then([...input.files]));
  input.click();
}

function contentOf(file: File): Promise<ImportRequest["files"][number]> {
  const { name } = file;
  const location = host.desktop?.pathOfDroppedFile(file) || undefined;
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, location, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`Could not read ${name}. ${reader.error?.message}`));
    reader.readAsDataURL(new Blob([file]));
  });
}

async function planFor(chosen: File[]): Promise<Outcome<ImportPlan>> {
  if (chosen.reduce((sum, { size }) => sum + size, 0) > IMPORT_LIMITS.bytes) {
    return { ok: false, message: `Could not import this: ${tooLarge(IMPORT_LIMITS.bytes)}.` };
  }
  const files = await Promise.all(chosen.map(contentOf)).catch((error: Error) => error);
  if (files instanceof Error) return { ok: false, message: files.message };
  flushPending();
  const before = useDocuments.getState();
  const project = Array.from(before.files.values(), ({ path, text }) => ({ path, text }));
  const outcome = await host.planImport({ files, folder: before.folder ?? "", project });
  const now = useDocuments.getState();
  if (now.folder !== before.folder) return { ok: false, message: "The project was closed, so nothing is imported." };
  // The plan would overwrite what was edited while it was being made.
  const edited = changedPaths(before.files, now.files);
  return outcome.ok && outcome.value.write.some(({ path }) => edited.includes(path)) ? planFor(chosen) : outcome;
}

/** One undo step. Nothing reaches the disk until the user saves. */
export async function importFiles(chosen: File[]): Promise<void> {
  const outcome = await planFor(chosen);
  if (!outcome.ok) return toast(outcome.message, "error");
  const plan = outcome.value;
  replaceTexts("Import", plan.write);
  const [main] = [...plan.behaviours, ...plan.levels];
  if (main) openTab(main.file);
  const addFiles = () =>
    chooseFiles((more) =>
      importFiles([...chosen.filter(({ name }) => !more.some((each) => each.name === name)), ...more]),
    );
  showDialog(<ImportReport plan={plan} onAddFiles={addFiles} />);
}

export const importCommand = {
  id: "file.import",
  label: "Import from another tool…",
  icon: FileDown,
  menu: "File",
  run: () => chooseFiles(importFiles),
} satisfies Command;
