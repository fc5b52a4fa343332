import type { Element, Node, State, Transition, Variable } from "../../compiler/core/elements.ts";
import type { Probe } from "../../compiler/core/facts.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Outcome, Status } from "../../schemas/program/instructions.ts";

/** One test within a condition, with the values that it was made on. */
export interface Reading {
  probe: Probe;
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
  /** In a game's recording: the game did not test its condition, which the replay cannot work out. */
  isUntested?: boolean;
  /** What that round took. */
  picks: Transition[];
}

export type AgentNames = (id: number) => string | undefined;

/** What one agent did and found in one tick. */
export class Evidence {
  readonly activeBefore = new Set<Element>();
  /** Each node that was ticked, with its last answer. */
  readonly ticked = new Map<Element, Status | "skipped">();
  readonly entered = new Set<Element>();
  readonly exited = new Map<Element, Outcome | undefined>();
  /** The transition that each state was entered or left by. */
  readonly enteredBy = new Map<Element, Transition>();
  readonly leftBy = new Map<Element, Transition>();
  readonly taken = new Map<Element, Standing | undefined>();
  /** The state inside which each transition that was taken left and entered states. */
  readonly domains = new Map<Transition, State>();
  /** The latest of each node. */
  readonly evaluations = new Map<Element, Evaluation>();
  /** Every test that was made, in order. */
  readonly readings: { owner: Element; reading: Reading }[] = [];
  /** The nodes whose own `test` refused a look-ahead. */
  readonly refusals = new Set<Element>();
  /** What nodes said for themselves. */
  readonly causes = new Map<Element, string>();
  readonly standings = new Map<Element, Standing[]>();
  readonly writes: { variable: Variable; by: Node }[] = [];
  readonly events: string[] = [];

  constructor(private readonly names: AgentNames) {}

  readonly nameOf = (id: number): string => this.names(id) ?? `entity ${id}`;

  /** Ticked, occupied or taken during the tick. */
  wasActive(element: Element): boolean {
    if (element.kind === "node") return this.ticked.has(element);
    if (element.kind === "transition") return this.taken.has(element);
    return this.ticked.size > 0 && (this.activeBefore.has(element) || this.entered.has(element));
  }
}
