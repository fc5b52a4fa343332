import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand, VariableHandle } from "../../agents/elements.ts";
import type { Runner } from "../../agents/runner.ts";
import { MinHeap } from "../navigation/min-heap.ts";

export interface PlannedAction extends Pick<LoadedNode, "position"> {
  params: {
    when: Operand<"boolean"> | undefined;
    effects: readonly { variable: VariableHandle; value: Operand }[];
    cost: Operand<"number">;
  };
}

export type Plan =
  | { steps: PlannedAction[]; cost: number; expanded: number }
  | { steps: undefined; stoppedBy: "budget" | "horizon" | "actions"; expanded: number };

interface Reached {
  state: number[];
  cost: number;
  steps: PlannedAction[];
}

/**
 * Tries actions out on the agent's own variables and then puts those back, so that any expression can be a precondition,
 * an effect or a cost. It writes to the agent's memory directly, so a team never sees an imagined value.
 */
export class Planner {
  /** Those that any effect writes: the state that is searched. */
  private readonly slots: number[];
  private readonly real: number[];
  private readonly open = new MinHeap();

  constructor(
    readonly actions: readonly PlannedAction[],
    private readonly goal: Operand<"boolean">,
  ) {
    const written = actions.flatMap(({ params }) => params.effects.map(({ variable }) => variable));
    this.slots = [
      ...new Set(written.flatMap(({ slot, row }) => Array.from({ length: row.width }, (_, part) => slot + part))),
    ];
    this.real = this.slots.map(() => 0.5);
  }

  private save(tick: Tick, state: number[]): number[] {
    const { memory, base } = tick as Runner;
    for (let i = 0; i < this.slots.length; i++) state[i] = memory[base + this.slots[i]!]!;
    return state;
  }

  private load(tick: Tick, state: readonly number[]): void {
    const { memory, base } = tick as Runner;
    for (let i = 0; i < this.slots.length; i++) memory[base + this.slots[i]!] = state[i]!;
  }

  /** Starts a thought experiment, which `stopImagining` ends. */
  startImagining(run: Tick): void {
    this.save(run, this.real);
  }

  stopImagining(run: Tick): void {
    this.load(run, this.real);
  }

  isPossible(run: Tick, { params: { when } }: PlannedAction): boolean {
    return when === undefined || run.boolean(when);
  }

  imagine(tick: Tick, { params: { effects } }: PlannedAction): void {
    const run = tick as Runner;
    for (let i = 0; i < effects.length; i++) {
      const { variable, value } = effects[i]!;
      const from = run.place(value);
      run.memory.copyWithin(run.base + variable.slot, from, from + variable.row.width);
    }
  }

  /** The cheapest plan of at most `horizon` steps, by Dijkstra's method: a goal that is any condition gives no estimate. */
  search(run: Tick, usable: readonly PlannedAction[], horizon: number, budget: number): Plan {
    this.startImagining(run);
    try {
      return this.explore(run, usable, horizon, budget);
    } finally {
      this.stopImagining(run);
    }
  }

  private explore(run: Tick, usable: readonly PlannedAction[], horizon: number, budget: number): Plan {
    const { open } = this;
    const reached: Reached[] = [{ state: [...this.real], cost: 0, steps: [] }];
    // A state is worth a second look only if it is now reached in fewer steps, which leaves more of the horizon.
    const fewestSteps = new Map<string, number>();
    const cutOff = new Set<string>();
    let expanded = 0;
    open.size = 0;
    open.push(0, 0);
    while (open.size > 0) {
      const { state, cost, steps } = reached[open.pop()]!;
      const key = state.join();
      if ((fewestSteps.get(key) ?? Infinity) <= steps.length) continue;
      fewestSteps.set(key, steps.length);
      this.load(run, state);
      if (run.boolean(this.goal)) return { steps, cost, expanded };
      if (steps.length >= horizon) {
        cutOff.add(key);
        continue;
      }
      cutOff.delete(key);
      if (expanded >= budget) return { steps: undefined, stoppedBy: "budget", expanded };
      expanded++;
      for (const action of usable) {
        this.load(run, state);
        if (!this.isPossible(run, action)) continue;
        const total = cost + Math.max(0, run.number(action.params.cost) || 0);
        this.imagine(run, action);
        // Of two plans that cost the same, the shorter wins, and then the one whose actions come first.
        open.push(reached.length, total + 1e-7 * steps.length + 1e-12 * reached.length);
        reached.push({ state: this.save(run, []), cost: total, steps: [...steps, action] });
      }
    }
    return { steps: undefined, stoppedBy: cutOff.size > 0 ? "horizon" : "actions", expanded };
  }
}
