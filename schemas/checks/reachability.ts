import type { Chart, ChartState } from "../chart.ts";

/** The outermost states that nothing enters, taking every condition as able to hold. */
export function unreachableStates(chart: Chart): ChartState[] {
  const reached = new Set<ChartState>();
  const enteredByDefault = new Set<ChartState>();
  // Of each parallel state, those that no earlier way in has entered by default.
  const regionsLeft = new Map<ChartState, ChartState[]>();
  // A set is visited in order of insertion, additions included, so it doubles as the queue.
  const targeted = new Set([chart.root]);

  function reach(state: ChartState): void {
    if (reached.has(state)) return;
    reached.add(state);
    for (const { targets } of chart.transitionsOf(state)) for (const target of targets) targeted.add(target);
  }

  /** Enters the states from `target` up to `top`, and the other regions of parallel states on the way. */
  function enter(target: ChartState, top: ChartState): void {
    for (let state = target; state !== top && state.parent; state = state.parent) {
      reach(state);
      if (state.parent.kind !== "parallel") continue;
      const regions = regionsLeft.get(state.parent) ?? state.parent.children;
      regionsLeft.set(state.parent, regions.includes(state) ? [state] : []);
      for (const region of regions) if (region !== state) enterByDefault(region);
    }
    enterByDefault(target);
  }

  function enterByDefault(state: ChartState): void {
    if (enteredByDefault.has(state)) return;
    enteredByDefault.add(state);
    reach(state);
    const top = state.kind === "history" && state.parent ? state.parent : state;
    for (const next of chart.defaultTargets(state)) enter(next, top);
  }

  for (const target of targeted) enter(target, chart.root);
  return [...chart.states.values()].filter((state) => !reached.has(state) && state.parent && reached.has(state.parent));
}
