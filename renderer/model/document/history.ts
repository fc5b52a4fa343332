// Undo and redo. A step is taken back in all its files or in none, and what others have changed since then stays.
import type { Problem } from "../../../schemas/problems/problem.ts";
import { checkAll } from "../../../simulator/index.ts";
import { flushPending } from "../../ui/pending.ts";
import { askWhichSide } from "./clash-question.ts";
import { changedPaths, closeTabsOfRemovedFiles, withFiles } from "./edits.ts";
import { isSameFile, mergeFile } from "./merge-file.ts";
import { openTab } from "./navigation.ts";
import { type Files, type Step, useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;
const MOST_PROBLEMS_SHOWN = 5;

type Moment = Step["before"];

/** The problems of `files` that none of `others` has. */
function newProblems(files: Files, ...others: Files[]): Problem[] {
  const keyOf = ({ file, message }: Problem) => `${file} ${message}`;
  const problems = checkAll([...files.values()]);
  if (problems.length === 0) return [];
  const known = new Set(others.flatMap((each) => checkAll([...each.values()]).map(keyOf)));
  return problems.filter((problem) => !known.has(keyOf(problem)));
}

function arrive(files: Files, { selection }: Moment): void {
  const changed = changedPaths(getState().files, files).filter((path) => files.has(path));
  setState({ files });
  closeTabsOfRemovedFiles();
  // What changes must be in sight, or undo would seem to do nothing.
  if (changed[0] && !changed.includes(getState().activeTab ?? "")) openTab(changed[0]);
  if (selection.path === getState().activeTab) setState({ selection });
}

/** Makes the changes that lead from one moment to the other. It waits for an answer only if that would harm a later change. */
async function travel(verb: "Undo" | "Redo", step: Step, record: (files: Files) => void): Promise<void> {
  const [from, to] = verb === "Undo" ? [step.after, step.before] : [step.before, step.after];
  const { files, saved } = getState();
  let next = to.files;
  if (changedPaths(files, from.files).length > 0) {
    const merges = changedPaths(from.files, to.files).map((path) => ({
      path,
      ...mergeFile(from.files.get(path), files.get(path), to.files.get(path)),
    }));
    const versions = merges.map(
      ({ path, theirs }) => [path, isSameFile(theirs, saved.get(path)) ? saved.get(path) : theirs] as const,
    );
    next = withFiles(files, new Map(versions));
    const clashing = merges.filter(({ clashes }) => clashes.length > 0);
    const problems = newProblems(next, files, to.files).slice(0, MOST_PROBLEMS_SHOWN);
    if (clashing.length + problems.length > 0) {
      const harm = clashing.length > 0 ? "replace" : "break";
      const side = await askWhichSide({
        title: `${verb} "${step.label}"?`,
        message: [
          `It would ${harm} a change that was made on disk since. ${verb === "Undo" ? "Redo" : "Undo"} would bring that back.`,
          ...problems.map(({ file, message }) => `${file}: ${message}`),
        ].join("\n\n"),
        files: clashing,
        headings: { mine: "Now", theirs: `After ${verb.toLowerCase()}` },
        answers: { theirs: `${verb} anyway` },
      });
      if (!side) return;
    }
  }
  record(next);
  arrive(next, to);
}

export async function undo(): Promise<void> {
  flushPending();
  const { undoSteps, redoSteps, files, selection } = getState();
  const step = undoSteps.at(-1);
  if (!step) return;
  await travel("Undo", step, (next) => {
    const undone = {
      ...step,
      gesture: undefined,
      before: { ...step.before, files: next },
      after: { files, selection },
    };
    setState({ undoSteps: undoSteps.slice(0, -1), redoSteps: [...redoSteps, undone] });
  });
}

export async function redo(): Promise<void> {
  flushPending();
  const { undoSteps, redoSteps, files } = getState();
  const step = redoSteps.at(-1);
  if (!step) return;
  await travel("Redo", step, (next) => {
    const redone = { ...step, before: { ...step.before, files }, after: { ...step.after, files: next } };
    setState({ undoSteps: [...undoSteps, redone], redoSteps: redoSteps.slice(0, -1) });
  });
}
