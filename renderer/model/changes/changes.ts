import { create } from "zustand";
import { type Change, diffBehaviours } from "../../../schemas/diff/diff.ts";
import { catalogue, useDocuments } from "../document/index.ts";

/** Comparing waits for a pause in editing, so that it never slows a drag. */
const MILLISECONDS_AFTER_EDIT = 300;

export interface FileChanges {
  list: readonly Change[];
  byElement: ReadonlyMap<string, readonly Change[]>;
}

/** By path, for each behaviour that differs in meaning from its saved file. */
export const useChanges = create<ReadonlyMap<string, FileChanges>>(() => new Map());

function compare(): void {
  const { files, saved } = useDocuments.getState();
  const changes = new Map<string, FileChanges>();
  for (const [path, file] of files) {
    const before = saved.get(path);
    if (
      file === before ||
      file.kind !== "behaviour" ||
      before?.kind !== "behaviour" ||
      !file.document ||
      !before.document
    )
      continue;
    const list = diffBehaviours(before.document, file.document, catalogue);
    const byElement = new Map<string, Change[]>();
    for (const change of list)
      if (change.about === "element") byElement.set(change.id, [...(byElement.get(change.id) ?? []), change]);
    if (list.length > 0) changes.set(path, { list, byElement });
  }
  if (changes.size + useChanges.getState().size > 0) useChanges.setState(changes, true);
}

let timer: ReturnType<typeof setTimeout> | undefined;

useDocuments.subscribe((now, before) => {
  if (now.files === before.files && now.saved === before.saved) return;
  clearTimeout(timer);
  timer = setTimeout(compare, now.saved === before.saved ? MILLISECONDS_AFTER_EDIT : 0);
});

export const SIGNS: Record<Change["kind"], string> = { added: "+", removed: "−", changed: "~" };
