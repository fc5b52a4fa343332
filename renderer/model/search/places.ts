import { locate } from "../../../schemas/files/locate.ts";
import type { JsonPath, Problem } from "../../../schemas/problems/problem.ts";
import {
  isBroken,
  openTab,
  revealElement,
  revealLine,
  select,
  selectVariable,
  setView,
  useDocuments,
} from "../document/index.ts";

export interface Place {
  file: string;
  path?: JsonPath;
  elementId?: string;
}

/** Narrows down through the parts of a form that are marked with `data-field`, as far as the path has any. */
function focusField(path: JsonPath): void {
  let scope = document.querySelector(".form-page");
  const [list, index] = path;
  const keys = typeof index === "number" ? [`${list}/${index}`, ...path.slice(2)] : path;
  for (const key of keys) scope = scope?.querySelector(`[data-field="${CSS.escape(String(key))}"]`) ?? scope;
  scope?.scrollIntoView({ block: "center" });
  scope?.querySelector<HTMLElement>("input, select, [role=switch]")?.focus({ preventScroll: true });
}

/** Shows a place in its graph, canvas or form, or in the JSON if it has none. */
export function goToPlace({ file: path, path: place = [], elementId }: Place): void {
  const file = useDocuments.getState().files.get(path);
  if (!file) return;
  if (file.kind === "project" || isBroken(file)) {
    const [at] = locate(path, file.text, [{ severity: "warning", message: "", path: place }]);
    revealLine(path, at?.line ?? 1, at?.column ?? 1);
    return;
  }
  openTab(path);
  setView(path, "visual");
  if (file.kind === "agent" || file.kind === "scenario") setTimeout(() => focusField(place));
  else if (elementId !== undefined) revealElement(path, elementId);
  else if (place[0] === "variables") selectVariable(path, String(place[1]));
  else select(path, []);
}

export function goToProblem(problem: Problem): void {
  const { file: path, line, column } = problem;
  const file = useDocuments.getState().files.get(path);
  if (!file || isBroken(file) || !problem.path || problem.isOnlyInText) revealLine(path, line, column);
  else goToPlace(problem);
}
