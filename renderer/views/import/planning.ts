import type { ImportPlan, ImportRequest, Outcome } from "../../../host/contract.ts";
import { IMPORT_LIMITS, tooLarge } from "../../../schemas/problems/limits.ts";
import { changedPaths, useDocuments } from "../../model/document/index.ts";
import { host } from "../../model/host/index.ts";
import { flushPending } from "../../ui/pending.ts";

export type Choices = NonNullable<ImportRequest["choices"]>;

/** An import that has been worked out, but not carried out. */
export interface Planned {
  files: File[];
  choices: Choices;
  plan: ImportPlan;
  /** Whether a file that it would write has changed since, so that it must be planned again. */
  isStale(): boolean;
}

export function chooseFiles(then: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => input.files?.length && then([...input.files]));
  input.click();
}

/** Each of `more` replaces a file of its name. */
export function withFiles(files: File[], more: File[]): File[] {
  return [...files.filter(({ name }) => !more.some((each) => each.name === name)), ...more];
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

export async function planFor(files: File[], choices: Choices): Promise<Outcome<Planned>> {
  if (files.reduce((sum, { size }) => sum + size, 0) > IMPORT_LIMITS.bytes) {
    return { ok: false, message: `Could not import this: ${tooLarge(IMPORT_LIMITS.bytes)}.` };
  }
  const contents = await Promise.all(files.map(contentOf)).catch((error: Error) => error);
  if (contents instanceof Error) return { ok: false, message: contents.message };
  flushPending();
  const before = useDocuments.getState();
  const project = Array.from(before.files.values(), ({ path, text }) => ({ path, text }));
  const outcome = await host.planImport({ files: contents, folder: before.folder ?? "", project, choices });
  if (useDocuments.getState().folder !== before.folder) {
    return { ok: false, message: "The project was closed, so nothing is imported." };
  }
  if (!outcome.ok) return outcome;
  const plan = outcome.value;
  function isStale(): boolean {
    const edited = changedPaths(before.files, useDocuments.getState().files);
    return plan.write.some(({ path }) => edited.includes(path));
  }
  return { ok: true, value: { files, choices, plan, isStale } };
}
