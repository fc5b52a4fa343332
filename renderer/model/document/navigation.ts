import { flushPending } from "../../ui/pending.ts";
import { type Selection, useDocuments, type View } from "./store.ts";

const { getState, setState } = useDocuments;

function setSelection(selection: Selection): void {
  flushPending();
  setState({ selection });
}

export function select(path: string, ids: readonly string[]): void {
  const { selection } = getState();
  const isSame =
    selection.path === path &&
    selection.variable === undefined &&
    selection.ids.length === ids.length &&
    ids.every((id, index) => selection.ids[index] === id);
  if (!isSame) setSelection({ path, ids });
}

export function selectVariable(path: string, variable: string): void {
  setSelection({ path, ids: [], variable });
}

export function setView(path: string, view: View): void {
  setState(({ views }) => ({ views: new Map(views).set(path, view) }));
}

export function openTab(path: string): void {
  const { tabs, files, selection } = getState();
  if (!files.has(path)) return;
  // Otherwise the keystroke that repairs it would swap the text for the graph.
  if (!files.get(path)?.document) setView(path, "json");
  if (selection.path !== path) select(path, []);
  setState({ tabs: tabs.includes(path) ? tabs : [...tabs, path], activeTab: path });
}

/** Its edits stay in the project until they are saved or undone. */
export function closeTab(path: string): void {
  const { tabs, activeTab } = getState();
  const left = tabs.filter((tab) => tab !== path);
  setState({ tabs: left });
  if (activeTab !== path) return;
  const next = left[Math.min(tabs.indexOf(path), left.length - 1)];
  setState({ activeTab: next, selection: { path: next, ids: [] } });
}

export function revealElement(path: string, id: string): void {
  openTab(path);
  setView(path, "visual");
  select(path, [id]);
  setState({ revealed: { path, id } });
}

export function revealLine(path: string, line: number, column: number): void {
  openTab(path);
  setView(path, "json");
  setState({ revealed: { path, line, column } });
}
