import type { StateKind } from "../../schemas/chart.ts";
import type { Result } from "../../schemas/formats/behaviour-types.ts";
import { TRUE } from "../code/instructions.ts";
import type { Interpreter } from "../core/interpreter.ts";
import type { CompiledNode, ElementInfo, Operand } from "../core/program.ts";

/** A list that keeps its storage: setting an array's length to 0 frees it, and the next push allocates again. */
export class ScratchList<Item> {
  private readonly items: Item[] = [];
  length = 0;

  at(index: number): Item {
    return this.items[index]!;
  }

  push(item: Item): void {
    this.items[this.length++] = item;
  }

  removeAt(index: number): void {
    this.items.copyWithin(index, index + 1, this.length--);
  }
}

/** A transition's `after` or `for`. */
export interface Duration {
  seconds: Operand<"number">;
  /** Keeps the value that an expression had when the source was entered; -1 for a literal. */
  valueSlot: number;
  /** Keeps the time from which it counts. */
  sinceSlot: number;
}

/** The `sinceSlot` of a `for` whose condition is false. A clock is never negative. */
export const NOT_HOLDING = -1;

export class CompiledTransition implements ElementInfo {
  readonly kind = "transition";
  targets: CompiledState[] = [];
  events: number[] = [];
  /** Where the code of its `when` starts, if it has an `on` or a `for`, or may be explained. */
  when = TRUE;
  /** Where its source's `scan` goes on after it. */
  scanOn = TRUE;
  after: Duration | undefined = undefined;
  holding: Duration | undefined = undefined;
  done: Result | "any" | undefined = undefined;
  /** It has an `after`, a `for` or a `done`. */
  waits = false;
  internal = false;
  actions: CompiledNode[] = [];
  /** The state inside which all is exited. With a history among the targets it is worked out anew at each pick. */
  domain: CompiledState | undefined = undefined;
  aimsAtHistory = false;
  /** The states that it enters, in order, unless that depends on history. */
  entered: CompiledState[] | undefined = undefined;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly behaviour: string,
    readonly index: number,
    readonly source: CompiledState,
  ) {}
}

/** A state, or as `Machine.root` the machine itself. */
export class CompiledState implements ElementInfo {
  readonly kind = "state";
  children: CompiledState[] = [];
  histories: CompiledState[] = [];
  /** What entering it leads to. For a history state, while nothing is stored. */
  initial: CompiledState[] = [];
  result: Result = "success";
  deep = false;
  onEnter: CompiledNode[] = [];
  onExit: CompiledNode[] = [];
  activity: CompiledNode | undefined = undefined;
  eventless: CompiledTransition[] = [];
  /**
   * Code that chooses the first of `eventless` whose `when` holds. With none it goes on at `scanInside`: under `game`
   * rules into the active child's scan, and otherwise, or with no single child, it chooses this state.
   */
  scan = TRUE;
  scanInside = TRUE;
  /** Its own `do` and those of the states round it, outermost first. */
  activities: CompiledNode[] = [];
  onEvent: CompiledTransition[] = [];
  /** Those with an `after` or a `for`. */
  timed: CompiledTransition[] = [];
  /** The number of its `done.state` event, under `scxml` rules. */
  doneEvent = 0;
  /** The indexes of its descendants run from its own up to this. */
  lastInside = 0;
  /** Holds its index while it is active. States that are never active together share a slot. */
  slot = 0;
  /** Its descendants' slots. The first is that of its children, unless it is parallel. */
  insideFrom = 0;
  insideTo = 0;
  /** Of a history state: where a copy of its parent's descendants' slots is kept. */
  storeAt = 0;
  // Scratch, good only within one agent's tick.
  isFresh = false;
  chosen: CompiledState | undefined = undefined;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly behaviour: string,
    readonly index: number,
    readonly form: StateKind,
    readonly parent: CompiledState | undefined,
  ) {}
}

export class Machine {
  histories: CompiledState[] = [];
  samples = false;
  canFinish = false;
  /** Under `game` rules, with no `for` to sample and no way to finish. */
  isPlain = false;
  /** The nodes of all its `enter`, `exit` and `actions` lists. */
  actions: CompiledNode[] = [];
  // Scratch, good only within one agent's tick.
  readonly picks = new ScratchList<CompiledTransition>();
  /** Entries matter only while the round among transitions without `on` is still to come. */
  notesFresh = false;
  readonly fresh = new ScratchList<CompiledState>();
  readonly resolved = new ScratchList<CompiledState>();
  readonly raised = new ScratchList<number>();

  constructor(
    readonly root: CompiledState,
    readonly isScxml: boolean,
    /** The behaviour's root node: it rests in a final state, and hears the events of its first tick. */
    readonly isOutermost: boolean,
  ) {}
}

export function isActive(run: Interpreter, state: CompiledState): boolean {
  return run.memory[run.base + state.slot] === state.index;
}

/** Of an active compound state. */
export function activeChild(run: Interpreter, state: CompiledState): CompiledState | undefined {
  const index = run.memory[run.base + state.insideFrom]! | 0;
  return index === 0 ? undefined : (run.elements[index] as CompiledState);
}

export function contains(ancestor: CompiledState, state: CompiledState): boolean {
  return state.index > ancestor.index && state.index <= ancestor.lastInside;
}
