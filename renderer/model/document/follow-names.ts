// Before a merge with the disk: gives things here the paths and ids that they must have to be matched with what is there.
// The undo history changes with them, or an undo would take back another's element, or bring back an old path.
import type { ProjectFile } from "../../../schemas/files/read.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { fileFromDocument, hasText, isBroken } from "./files.ts";
import { canonical, renumbered } from "./merge-file.ts";
import { type Files, type Selection, type Step, useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;

/** Gives one result for one argument, as versions are told apart by their identity. */
function once<Value>(change: (value: Value) => Value): (value: Value) => Value {
  const results = new Map<Value, Value>();
  return (value) => {
    const result = results.get(value) ?? change(value);
    results.set(value, result);
    return result;
  };
}

/** Changes every version of the file at `path`, saved, current or in the history. */
function changeAllVersions(
  path: string,
  changeFile: (file: ProjectFile) => ProjectFile,
  changeSelection: (selection: Selection) => Selection,
): void {
  const fileAfter = once(changeFile);
  const filesAfter = once((files: Files) => {
    const file = files.get(path);
    const changed = file && fileAfter(file);
    if (!changed || changed === file || (changed.path !== path && files.has(changed.path))) return files;
    const next = new Map(files);
    if (changed.path !== path) next.delete(path);
    return next.set(changed.path, changed);
  });
  const momentAfter = ({ files, selection }: Step["before"]) => ({
    files: filesAfter(files),
    selection: selection.path === path ? changeSelection(selection) : selection,
  });
  const stepAfter = (step: Step) => ({ ...step, before: momentAfter(step.before), after: momentAfter(step.after) });
  const state = getState();
  setState({
    ...momentAfter(state),
    saved: filesAfter(state.saved),
    undoSteps: state.undoSteps.map(stepAfter),
    redoSteps: state.redoSteps.map(stepAfter),
  });
}

export function renumberElements(path: string, newIds: ReadonlyMap<string, string>): void {
  changeAllVersions(
    path,
    (file) => renumbered(file, newIds),
    (selection) => ({ ...selection, ids: selection.ids.map((id) => newIds.get(id) ?? id) }),
  );
}

/** New paths by old. A file was renamed or moved if exactly one new file is the same but for its name. */
export function findRenames(gone: readonly ProjectFile[], added: readonly ProjectFile[]): Map<string, string> {
  if (gone.length === 0 || added.length === 0) return new Map();
  const byContent = (files: readonly ProjectFile[]) => {
    const paths = new Map<string, string[]>();
    for (const file of files.filter((each) => !isBroken(each))) {
      const content = JSON.stringify({ ...canonical(file), name: undefined });
      paths.set(content, [...(paths.get(content) ?? []), file.path]);
    }
    return paths;
  };
  const [before, after] = [byContent(gone), byContent(added)];
  const renames = new Map<string, string>();
  for (const [content, [from, ...twins]] of before) {
    const [to, ...copies] = after.get(content) ?? [];
    if (from && to && twins.length + copies.length === 0) renames.set(from, to);
  }
  return renames;
}

/** Its edits and its tab go with it. */
export function moveFile(from: string, to: string): void {
  const moved = (path: string) => (path === from ? to : path);
  const { tabs, activeTab, views } = getState();
  changeAllVersions(
    from,
    (file) =>
      hasText(file) || !file.document
        ? { ...file, path: to, name: nameOfPath(to) }
        : fileFromDocument(to, file.kind, file.document),
    (selection) => ({ ...selection, path: to }),
  );
  setState({
    tabs: tabs.map(moved),
    activeTab: activeTab && moved(activeTab),
    views: new Map(Array.from(views, ([path, view]) => [moved(path), view])),
  });
}
