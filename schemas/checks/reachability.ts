import type { Chart, ChartState } from "../chart.ts";

/** The outermost states that nothing enters, taking every condition as able to hold. */
export function unreachableStates(chart: Chart): ChartState[] {
  const reached = new Set([chart.root]);
  // A set is visited in order of insertion, additions included, so it doubles as the queue.
  const targeted = new Set([chart.root]);

  function reach(state: ChartState): void {
    for (const { targets } of chart.transitionsOf(state)) for (const target of targets) targeted.add(target);
    reached.add(state);
  }

  reach(chart.root);
  for (const target of targeted) {
    for (const next of target.kind === "parallel" ? target.children : []) targeted.add(next);
    for (const next of chart.defaultTargets(target)) targeted.add(next);
    for (let state = target; state.parent; state = state.parent) {
      if (!reached.has(state)) reach(state);
      if (state.parent.kind !== "parallel") continue;
      for (const region of state.parent.children) if (region !== state) targeted.add(region);
    }
  }
  return [...chart.states.values()].filter((state) => !reached.has(state) && state.parent && reached.has(state.parent));
}
