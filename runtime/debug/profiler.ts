import { Interpreter } from "../core/interpreter.ts";
import type { CompiledNode, ElementInfo, Status } from "../core/program.ts";

export interface Cost {
  ticks: number;
  /** In the node itself, its children apart, by the profile's clock. */
  time: number;
}

/** What each node costs. Give `interpreter` to a runtime as its `explainer`, and its agents a tracer. */
export class Profile {
  readonly costs = new Map<ElementInfo, Cost>();
  /** Node ticks in all. */
  work = 0;
  readonly interpreter: typeof Interpreter;

  constructor(now: () => number) {
    const profile = this;
    this.interpreter = class extends Interpreter {
      // Only an explaining interpreter is asked to tick a root machine. Inside it, nodes must not spend time on words.
      override isExplaining = true;
      private inChildren = 0;

      protected override call(node: CompiledNode, isEntering: boolean): Status {
        const { isExplaining, inChildren: inSiblings } = this;
        this.isExplaining = false;
        this.inChildren = 0;
        const start = now();
        const status = super.call(node, isEntering);
        const whole = now() - start;
        profile.add(node, whole - this.inChildren);
        this.inChildren = inSiblings + whole;
        this.isExplaining = isExplaining;
        return status;
      }
    };
  }

  clear(): void {
    this.costs.clear();
    this.work = 0;
  }

  private add(node: ElementInfo, time: number): void {
    if (!this.costs.has(node)) this.costs.set(node, { ticks: 0, time: 0 });
    const cost = this.costs.get(node)!;
    cost.ticks++;
    cost.time += time;
    this.work++;
  }
}
