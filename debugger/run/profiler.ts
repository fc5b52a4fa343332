import type { Element } from "../../compiler/core/elements.ts";
import type { Fact } from "../../compiler/core/facts.ts";
import { together } from "../../runtime/debug.ts";
import type { Agent } from "../../runtime/index.ts";
import { FactReader } from "../../simulator/game/fact-reader.ts";
import { compilationFor } from "../why/explain-tick.ts";

export interface Cost {
  ticks: number;
  /** In the node itself, its children apart, by the profiler's clock. */
  time: number;
}

/** Times each node between the facts that it is being ticked and that it has answered. */
export class Profiler {
  readonly costs = new Map<Element, Cost>();
  /** Node ticks in all. */
  work = 0;
  /** For each node that is being ticked, the innermost last. */
  private readonly open: { start: number; inChildren: number }[] = [];

  constructor(private readonly now: () => number) {}

  /** Their programs must explain. Those that it follows already are left alone. */
  follow(agents: readonly Agent[]): void {
    for (const agent of agents) {
      if (agent.tracer?.facts) continue;
      const facts = new FactReader(compilationFor(agent), (fact) => typeof fact !== "number" && this.take(fact));
      agent.tracer = together([agent.tracer], { facts, isHurried: true });
    }
  }

  private take({ kind, element }: Fact): void {
    if (kind === "ticking") this.open.push({ start: this.now(), inChildren: 0 });
    const own = kind === "answered" ? this.open.pop() : undefined;
    if (!own) return;
    const whole = this.now() - own.start;
    const { ticks, time } = this.costs.get(element) ?? { ticks: 0, time: 0 };
    this.costs.set(element, { ticks: ticks + 1, time: time + whole - own.inChildren });
    this.work++;
    const outer = this.open.at(-1);
    if (outer) outer.inChildren += whole;
  }
}
