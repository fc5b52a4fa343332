import { mainBehaviour } from "../../../schemas/project.ts";
import { closeTab, isDirty, openTab, pathOfName, projectOf, useDocuments } from "../document/index.ts";
import { useRun } from "../run/viewer.ts";
import { useSweep } from "../tune/sweep-run.ts";
import { filesOfScenario } from "./files-of-scenario.ts";

/**
 * The tabs of the scenario that was left give way to the main behaviour and the level of the one that was chosen.
 * A tab with unsaved edits stays open, and the tab in front stays of its kind.
 */
export function moveTabs(from: string, to: string): void {
  const state = useDocuments.getState();
  const project = projectOf(state);
  const counterparts = new Map([
    ["behaviour", pathOfName(state, "behaviour", mainBehaviour(project, to))],
    ["level", pathOfName(state, "level", project.scenario.get(to)?.level)],
  ]);
  const [left, wanted] = [filesOfScenario(state, from), filesOfScenario(state, to)];
  const { activeTab = "" } = state;
  // Someone in a table or in the JSON is at work on that file, and not watching it.
  const isAtWork = (state.views.get(activeTab) ?? "visual") !== "visual";
  const counterpart = counterparts.get(state.files.get(activeTab)?.kind ?? "behaviour");
  const front = isAtWork ? activeTab : (counterpart ?? activeTab);
  const added = [...counterparts.values()].flatMap((path) => (path && !state.tabs.includes(path) ? path : []));
  useDocuments.setState({ tabs: [...state.tabs, ...added] });
  openTab(front);
  for (const path of state.tabs) {
    if (path !== front && left.has(path) && !wanted.has(path) && !isDirty(state, path)) closeTab(path);
  }
}

/** However the scenario is chosen: in the top bar, in the preview's window, or by playing a seed. Returns the way to stop. */
export function followScenario(): () => void {
  return useRun.subscribe(({ scenario, isAttached }, before) => {
    if (isAttached || scenario === undefined || before.scenario === undefined || scenario === before.scenario) return;
    // Otherwise it was renamed or deleted, and nobody chose anything.
    if (!projectOf(useDocuments.getState()).scenario.has(before.scenario)) return;
    moveTabs(before.scenario, scenario);
    useSweep.setState(({ choices }) => ({ choices: { ...choices, scenario: undefined } }));
  });
}
