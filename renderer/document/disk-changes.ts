import { type FileChanges, readStoredFile } from "../../host/contract.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { ask } from "../ui/notices.ts";
import { flushPending } from "../ui/pending.ts";
import { changedPaths, replaceTexts } from "./edits.ts";
import { closeTab } from "./navigation.ts";
import { type Files, type Step, useDocuments } from "./store.ts";

function withFile(files: Files, path: string, file: ProjectFile | undefined): Files {
  const next = new Map(files);
  if (file) next.set(path, file);
  else next.delete(path);
  return next;
}

/** Files with unsaved edits that have changed on disk too, and that the user has yet to decide on. */
const clashing = new Set<string>();

function adopt(path: string, file: ProjectFile | undefined): void {
  const { files, saved, undoSteps, redoSteps } = useDocuments.getState();
  if (file?.text === saved.get(path)?.text) return;
  useDocuments.setState({ saved: withFile(saved, path, file) });
  if (files.get(path) !== saved.get(path)) {
    clashing.add(path);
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

async function askAboutClashes(): Promise<void> {
  const paths = [...clashing];
  const load = "Load from disk";
  const answer = await ask({
    title: "Changed on disk",
    message: `Another program changed or deleted what you have unsaved edits in:\n\n${paths.join("\n")}\n\nIf you keep yours, saving replaces the other version. If you load it, Undo brings yours back.`,
    answers: [load, "Keep my edits"],
  });
  // With more clashes by now, a question about all of them has taken this one's place.
  if (clashing.size > paths.length) return;
  clashing.clear();
  const { saved } = useDocuments.getState();
  if (answer === load)
    replaceTexts(
      load,
      paths.map((path) => ({ path, text: saved.get(path)?.text ?? null })),
    );
}

/** A file with no unsaved edits follows the disk. Of one with edits, the user is asked. */
export async function adoptDiskChanges({ written, removed }: FileChanges): Promise<void> {
  const known = clashing.size;
  flushPending();
  for (const stored of written) adopt(stored.path, readStoredFile(stored));
  for (const path of removed) adopt(path, undefined);
  if (clashing.size > known) await askAboutClashes();
}
