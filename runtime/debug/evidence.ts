import type { Value } from "../../schemas/formats/values.ts";
import type { Probe } from "../code/instructions.ts";
import type { CompiledNode, ElementInfo, Outcome, Status, VariableHandle } from "../core/program.ts";
import type { CompiledTransition } from "../machine/model.ts";

/** One test within a condition, with the values that it was made on. */
export interface Reading {
  probe: Probe & { kind: "test" };
  holds: boolean;
  left?: Value;
  right?: Value;
}

/** One evaluation of a whole condition. Tests that it had no need to make are not among the readings. */
export interface Evaluation {
  holds: boolean;
  readings: Reading[];
}

/** A transition as it stood at the start of a round. */
export interface Standing {
  event: string | undefined;
  when: Evaluation | undefined;
  /** What its `after`, `for` or `done` still waited for, as clauses. */
  waitsFor: string[];
  isEnabled: boolean;
  wasFresh: boolean;
  /** What that round took. */
  picks: CompiledTransition[];
}

/** What one agent's interpreter did and found in one tick. */
export class Evidence {
  readonly activeBefore = new Set<ElementInfo>();
  /** Each node that was ticked, with its last answer. */
  readonly ticked = new Map<ElementInfo, Status>();
  readonly entered = new Set<ElementInfo>();
  readonly exited = new Map<ElementInfo, Outcome | undefined>();
  /** The transition that each state was entered or left by. */
  readonly enteredBy = new Map<ElementInfo, CompiledTransition>();
  readonly leftBy = new Map<ElementInfo, CompiledTransition>();
  readonly taken = new Map<ElementInfo, Standing | undefined>();
  /** The latest of each node. */
  readonly evaluations = new Map<ElementInfo, Evaluation>();
  /** The nodes whose own `test` refused a look-ahead. */
  readonly refusals = new Set<ElementInfo>();
  /** What nodes said for themselves. */
  readonly causes = new Map<ElementInfo, string>();
  readonly standings = new Map<ElementInfo, Standing[]>();
  readonly writes: { variable: VariableHandle; by: CompiledNode }[] = [];
  readonly events: string[] = [];

  /** Ticked, occupied or taken during the tick. */
  wasActive(element: ElementInfo): boolean {
    if (element.kind === "node") return this.ticked.has(element);
    if (element.kind === "transition") return this.taken.has(element);
    return this.ticked.size > 0 && (this.activeBefore.has(element) || this.entered.has(element));
  }
}
