import { type FileChanges, readStoredFile } from "../../host/contract.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { toast } from "../ui/notices.ts";
import { changedPaths } from "./edits.ts";
import { closeTab } from "./navigation.ts";
import { type Files, type Step, useDocuments } from "./store.ts";

function withFile(files: Files, path: string, file: ProjectFile | undefined): Files {
  const next = new Map(files);
  if (file) next.set(path, file);
  else next.delete(path);
  return next;
}

function adopt(path: string, file: ProjectFile | undefined): void {
  const { files, saved, undoSteps, redoSteps } = useDocuments.getState();
  if (file?.text === saved.get(path)?.text) return;
  useDocuments.setState({ saved: withFile(saved, path, file) });
  if (files.get(path) !== saved.get(path)) {
    toast(`${path} was changed by another program. Your edits are kept, and saving will replace its version.`, "error");
    return;
  }
  // Undo must not bring back a version that the other program has replaced.
  const rebase = (steps: readonly Step[]) =>
    steps
      .map((step) => ({
        ...step,
        before: { ...step.before, files: withFile(step.before.files, path, file) },
        after: { ...step.after, files: withFile(step.after.files, path, file) },
      }))
      .filter(({ before, after }) => changedPaths(before.files, after.files).length > 0);
  useDocuments.setState({
    files: withFile(files, path, file),
    undoSteps: rebase(undoSteps),
    redoSteps: rebase(redoSteps),
  });
  if (!file) closeTab(path);
}

/** A file with no unsaved edits follows the disk. One with edits keeps them. */
export function adoptDiskChanges({ written, removed }: FileChanges): void {
  for (const stored of written) adopt(stored.path, readStoredFile(stored));
  for (const path of removed) adopt(path, undefined);
}
