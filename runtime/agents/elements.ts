// A program's elements and variables, as the objects that a game's own nodes and tracers are given.
import type { VariableType } from "../../schemas/formats/shapes.ts";
import type { TypeRow, Value, ValueType } from "../../schemas/formats/values.ts";
import type { Entry, ProgramElement, ProgramVariable, Role } from "../../schemas/program/program.ts";
import type { NodeDefinition } from "./definition.ts";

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

/** A compiled parameter. */
export interface Operand<Type extends ValueType = ValueType> {
  readonly type: Type;
  /** @internal The routine that works it out, or -1 if it needs none. */
  readonly start: Entry;
  /** @internal Where it then lies: see `offsetOf`. */
  readonly at: number;
  /** @internal */
  readonly mask: number;
}

export interface VariableHandle {
  readonly name: string;
  readonly type: VariableType;
  /** Of a list. */
  readonly of: ValueType | undefined;
  /** Of a list or tally, and else 0. */
  readonly capacity: number;
  readonly unit: string | undefined;
  readonly scope: "agent" | "team" | "world" | "sense";
  /** With a team or the world. */
  readonly isShared: boolean;
  readonly initial: Value;
  /** @internal */
  readonly row: TypeRow;
  /** @internal How many numbers an item is. */
  readonly itemSize: number;
  /** @internal */
  readonly slot: number;
  /** @internal Its place among the program's variables. */
  readonly index: number;
  /** @internal Of a shared one: its number on every blackboard. */
  readonly cell: number;
  /** @internal */
  readonly owner: ProgramVariable["owner"];
}

export class LoadedElement implements ElementInfo {
  readonly kind: ElementInfo["kind"];
  readonly id: string;
  readonly name: string;
  readonly behaviour: string;
  readonly type: string;
  readonly role: Role;
  readonly isConcurrent: boolean;
  /** Its place among its parent's children. */
  position = 0;
  readonly children: LoadedElement[] = [];
  /** Of a subtree: its file's. */
  readonly background: LoadedElement[] = [];
  /** A state's `do`. */
  activity: LoadedElement | undefined = undefined;
  /** The states directly inside a machine or a state, without the histories. */
  readonly states: LoadedElement[] = [];
  readonly histories: LoadedElement[] = [];
  // The rest is for nodes that the game or the toolbox supplies.
  params: Readonly<Record<string, unknown>> = {};
  /** Where its own numbers lie among the agent's slots. */
  memoryAt = 0;
  memoryTo = 0;
  lastingAt = 0;
  // Copied from the definition: definitions differ in shape, which would make every look-up on them slow.
  readonly enter: NodeDefinition["enter"];
  readonly tick: NodeDefinition["tick"] | undefined;
  readonly exit: NodeDefinition["exit"];
  /** For a definition to keep what is the same for all agents. */
  prepared: unknown = undefined;

  constructor(
    readonly listed: ProgramElement,
    readonly index: number,
    readonly parent: LoadedElement | undefined,
    readonly definition: NodeDefinition | undefined,
  ) {
    this.kind = listed.kind;
    this.id = listed.id;
    this.name = listed.name;
    this.behaviour = listed.behaviour;
    this.type = listed.type;
    this.role = listed.role;
    this.isConcurrent = listed.concurrent ?? false;
    this.enter = definition?.enter;
    this.tick = definition?.tick;
    this.exit = definition?.exit;
    if (!parent) return;
    if (this.role === "child") this.position = parent.children.push(this) - 1;
    else if (this.role === "background") parent.background.push(this);
    else if (this.role === "do") parent.activity = this;
    else if (this.role === "state") parent.states.push(this);
    else if (this.role === "history") parent.histories.push(this);
  }

  /** `base` is where the agent's slots start in `memory`. */
  isActive(memory: Float64Array, base: number): boolean {
    const { slot, mark } = this.listed;
    return mark !== undefined && memory[base + slot!] === mark;
  }

  /** Itself and all inside it that is active, outermost first, added to `found`. */
  activeInside(memory: Float64Array, base: number, found: LoadedElement[] = []): LoadedElement[] {
    if (!this.isActive(memory, base)) return found;
    found.push(this);
    this.activity?.activeInside(memory, base, found);
    for (const inner of this.states.length > 0 ? this.states : this.children) inner.activeInside(memory, base, found);
    for (const inner of this.background) inner.activeInside(memory, base, found);
    return found;
  }
}
