import type { Value, ValueType } from "../../schemas/formats/values.ts";
import { type Code, type Instruction, TRUE } from "../code/instructions.ts";
import type { Machine } from "../machine/model.ts";
import type { LoadedNode, NodeDefinition, SenseDefinition } from "./definition.ts";

export type Status = "running" | "success" | "failure";
export type Outcome = "success" | "failure" | "halted";

// An agent is one run of numbers in a Float64Array, and a slot is an offset into it. These come first.
export const CLOCK = 0;
export const RANDOM = 1;
export const FIRST_EVENT = 2;
export const HEADER_SIZE = 3;

// A node's slot holds its index while it runs, and one of these after. Nodes that never run together share a slot.
export const SUCCEEDED = -1;
export const FAILED = -2;

/** Sums of `dt` are inexact, so a duration counts as passed this much early. */
export const TIME_TOLERANCE = 1e-6;

/** A node, state or transition of a loaded behaviour. */
export interface ElementInfo {
  readonly kind: "node" | "state" | "transition";
  readonly id: string;
  /** Its name. With none: a node's type's label, a transition's two ends, or else its id. */
  readonly name: string;
  /** The behaviour that it comes from: inside a subtree, not the agent's own. */
  readonly behaviour: string;
  /** From 1, and unique in the loaded behaviour even where a subtree is used twice. */
  readonly index: number;
}

/** A compiled parameter. Running the code from `start` leaves its value in register `at`. */
export interface Operand<Type extends ValueType = ValueType> {
  readonly type: Type;
  /** @internal */
  readonly start: Instruction;
  readonly at: number;
}

export interface VariableHandle {
  readonly name: string;
  readonly type: ValueType;
  readonly unit: string | undefined;
  readonly scope: "agent" | "team" | "world" | "sense";
  /** With a team or the world. */
  readonly isShared: boolean;
  readonly initial: Value;
  readonly slot: number;
}

export class CompiledNode implements LoadedNode {
  readonly kind = "node";
  params: LoadedNode["params"] = {};
  children: CompiledNode[] = [];
  parent: CompiledNode = this;
  position = 0;
  slot = 0;
  /** Its scratch numbers start here, and its children's slots follow them. */
  memoryAt = 0;
  childrenAt = 0;
  /** One past the last slot to zero on entry. */
  clearTo = 0;
  lastingAt = 0;
  /** Where the code starts that tells a reactive parent whether it is ready. */
  readyAt = TRUE;
  // Shortcuts, for when no tracer has to be told of entries and exits.
  /** Of a `condition`, which then needs neither. */
  onlyTests: Instruction | undefined = undefined;
  /** Of a sequence or either selector: the result of a child after which it goes on to the next. */
  goesOnAfter: Status | undefined = undefined;
  /** Of a selector's child: code that chooses the first child from this one on whose leading conditions hold. */
  hopefulAt = TRUE;
  /** How many of its children that code tests. */
  leadingTests = 0;
  /** Of a node that `preempts`: code that chooses its first ready child. */
  firstReadyAt: Instruction | undefined = undefined;
  machine: Machine | undefined = undefined;
  /** A subtree's inputs that are set on entry. */
  inputs: { variable: VariableHandle; value: Operand }[] = [];
  /** Of a node given to `load`: its parameters as plain values, if they never change. */
  literals: Record<string, Value | undefined> | undefined = undefined;
  // Copied from the definition: definitions differ in shape, which would make every look-up on them slow.
  enter: NodeDefinition["enter"];
  tick: NodeDefinition["tick"];
  exit: NodeDefinition["exit"];
  isConcurrent: boolean;
  /** Entering and leaving it take no work. */
  isBare: boolean;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly behaviour: string,
    readonly index: number,
    readonly definition: NodeDefinition,
  ) {
    this.enter = definition.enter;
    this.tick = definition.tick;
    this.exit = definition.exit;
    this.isBare = !(definition.enter || definition.exit || definition.memory || definition.children);
    this.isConcurrent = definition.concurrent ?? false;
  }
}

/** A behaviour compiled once, for all its agents. */
export interface Program {
  name: string;
  root: CompiledNode;
  /** By index. */
  elements: ElementInfo[];
  code: Code;
  /** Its own variables and the senses that it uses, by name. */
  variables: Map<string, VariableHandle>;
  /** Those of its subtrees too. */
  allVariables: VariableHandle[];
  shared: VariableHandle[];
  senses: { variable: VariableHandle; read: SenseDefinition<unknown>["read"] }[];
  /** Slots for each agent. */
  size: number;
  /** From here on, slots mean something only while their node runs. */
  scratchFrom: number;
  /** Tells a saved agent of this program from one laid out differently. */
  fingerprint: string;
}

/** Is told what one agent does, in order. */
export interface Tracer {
  enter(element: ElementInfo): void;
  /** A state has no outcome. */
  exit(element: ElementInfo, outcome?: Outcome): void;
  take(transition: ElementInfo): void;
  /** At the start of the tick on which it arrives. */
  hear?(event: string): void;
}

/** Something that went wrong in a tick, which carried on. */
export interface Report {
  severity: "error" | "warning";
  agent: number;
  /** None if the game itself was the cause. */
  element: ElementInfo | undefined;
  message: string;
  /** What a node threw. */
  cause?: unknown;
}

/** A behaviour that cannot run. `sortie check` gives the line and column. */
export class LoadError extends Error {
  override readonly name = "LoadError";

  constructor(behaviour: string, id: string | undefined, reason: string) {
    super(`Behaviour "${behaviour}"${id === undefined ? "" : `, at "${id}"`}: ${reason}`);
  }
}
