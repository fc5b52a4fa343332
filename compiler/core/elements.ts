// A behaviour as the compiler sees it: subtrees written out, names resolved, and what is disabled gone.
import type { NodeSpec, ParamSpec, ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { StateKind } from "../../schemas/chart.ts";
import type { BehaviourNode, Result, Transition as WrittenTransition } from "../../schemas/formats/behaviour-types.ts";
import { isCollection, rowOf } from "../../schemas/formats/shapes.ts";
import type { Value as JsonValue, ValueType } from "../../schemas/formats/values.ts";
import { FAILED, SUCCEEDED } from "../../schemas/program/instructions.ts";
import type { FieldType, ProgramElement, ProgramVariable, Role } from "../../schemas/program/program.ts";
import { Condition, Place, type Value } from "../code/values.ts";
import type { HeldEvent } from "./event-data.ts";
import type { NodeRule } from "./rule.ts";

/** Something that an element keeps for each agent. */
export class Field extends Place {
  /** It shares its slots with nothing, as one that lasts does. */
  isApart = false;

  constructor(
    readonly name: string,
    readonly type: FieldType,
    readonly isLasting: boolean,
    width: number,
  ) {
    super(0, width);
  }
}

export class Variable extends Place {
  constructor(
    /** Its place among the program's variables. */
    readonly index: number,
    readonly about: Omit<ProgramVariable, "slot" | "initial"> & { initial: JsonValue },
    dimensions: number,
  ) {
    super(0, isCollection(about.type) && about.scope !== "agent" ? 0 : rowOf(about, dimensions).width);
  }

  get isShared(): boolean {
    return this.about.scope === "team" || this.about.scope === "world";
  }
}

interface CompiledParams extends Record<ValueType | "value", Value> {
  condition: Condition;
  variable: Variable;
  event: string;
  choice: string;
  name: string;
  table: readonly object[];
}

export type CompiledRow<Specs extends ParamSpecs> = { readonly [Name in keyof Specs]: CompiledParam<Specs[Name]> };

type CompiledParam<Spec extends ParamSpec> =
  | (Spec extends { choices: readonly (infer Choice)[]; type: "choice" }
      ? Choice
      : Spec extends { columns: infer Columns extends ParamSpecs }
        ? readonly CompiledRow<Columns>[]
        : CompiledParams[Spec["type"]])
  | (Spec extends { optional: true } ? undefined : never);

export interface Naming {
  id: string;
  name: string;
  /** The file that it comes from: inside a subtree, not the agent's own. */
  behaviour: string;
  /** From 1, and unique in the program even where a subtree is used twice. */
  index: number;
}

abstract class Part implements Naming {
  declare readonly id: string;
  declare readonly name: string;
  declare readonly behaviour: string;
  declare readonly index: number;
  fields: Field[] = [];
  /** Holds its `mark` while it is active. What never outlasts a tick has none. */
  slot: Place | undefined = undefined;
  mark = 1;
  isCommitted = false;
  /** Something inside it is committed. */
  holdsCommitted = false;
  /** Of a guard or a transition. */
  isForced = false;
  /** The event that it holds, if that is read. A machine holds its round's. */
  event: HeldEvent | undefined = undefined;

  constructor(
    naming: Naming,
    /** What holds it. The root has nothing. */
    readonly holder: Element | undefined,
    readonly role: Role,
  ) {
    Object.assign(this, naming);
  }

  get isActive(): Condition {
    return this.slot?.is(this.mark) ?? Condition.of(false);
  }

  /** Its field of that name, which is added if it has none. All must be added before the behaviour is laid out. */
  field(name: string, type: FieldType = "number", isLasting = false, width = 1): Field {
    const known = this.fields.find((field) => field.name === name);
    return known ?? this.fields[this.fields.push(new Field(name, type, isLasting, width)) - 1]!;
  }

  commit(): void {
    this.isCommitted = true;
    // An action never outlasts its tick, so nothing round it has to wait.
    for (let each: Part = this; each.holder && each.role !== "action"; each = each.holder)
      each.holder.holdsCommitted = true;
  }
}

export class Node<Specs extends ParamSpecs = ParamSpecs, Kept extends string = never> extends Part {
  readonly kind = "node";
  /** As its file has it, for the debugger to quote. */
  written!: BehaviourNode;
  /** The body that its file is for. */
  declare body: string | undefined;
  params = {} as CompiledRow<Specs>;
  /** The fields that its rule names. */
  memory = {} as Record<Kept, Field>;
  children: Node[] = [];
  /** Its place among its parent's children. */
  position = 0;
  /** Holds the mark of its running child, or 0. Missing if its children run side by side, or none can run at all. */
  childSlot: Place | undefined = undefined;
  /** Of a machine: the state that holds all its others. */
  chart: State | undefined = undefined;
  /** Of a subtree: the inputs that are set on entry. */
  inputs: { variable: Variable; value: Value }[] = [];
  /** Of a subtree: its file's. */
  background: Node[] = [];
  token: ProgramElement["token"] = undefined;
  /** The children that run as it exits. */
  onExit: Node[] = [];
  /** It can be skipped. */
  maySkip = false;
  isConcurrent = false;
  /** One of its parameters draws a random number. */
  drawsRandom = false;

  constructor(
    naming: Naming,
    holder: Element | undefined,
    role: Role,
    readonly spec: NodeSpec,
    readonly rule: NodeRule,
  ) {
    super(naming, holder, role);
  }

  /** The root of the agent's own behaviour, rather than of a subtree. */
  get isRoot(): boolean {
    return this.index === 1;
  }

  /** Of a decorator. */
  get child(): Node {
    return this.children[0]!;
  }

  get hasRunningChild(): Condition {
    return this.childSlot?.isAtLeast(1) ?? Condition.any(this.children.map((child) => child.isActive));
  }

  /** Of a state's `do`, or a child of a concurrent node: whether it has ended since its holder was entered. */
  endedIn(result: Result | "any"): Condition {
    if (result === "any") return this.slot!.isUnder(0);
    return this.slot!.is(result === "success" ? SUCCEEDED : FAILED);
  }
}

/** A state, or as `Node.chart` the machine itself. */
export class State extends Part {
  readonly kind = "state";
  children: State[] = [];
  histories: State[] = [];
  /** What entering it leads to. For a history state, while nothing is stored. */
  initial: State[] = [];
  result: Result = "success";
  isDeep = false;
  onEnter: Node[] = [];
  activity: Node | undefined = undefined;
  onExit: Node[] = [];
  transitions: Transition[] = [];
  /** When it was entered, if anything needs to know. */
  enteredAt: Field | undefined = undefined;
  /** The indexes of its descendants run from its own up to this. */
  lastInside = 0;
  /** The slots of its descendants. The first is that of its children, unless it is parallel. */
  inside = new Place(0, 0);
  /** Of a history state: a copy of its parent's `inside`, as that was when the parent was last left. */
  stored = new Place(0, 0);

  constructor(
    naming: Naming,
    readonly machine: Node,
    readonly parent: State | undefined,
    readonly form: StateKind,
  ) {
    super(naming, parent?.parent ? parent : machine, !parent ? "chart" : form === "history" ? "history" : "state");
    // The machine's own timers last as long as its node runs.
    if (!parent) this.fields = machine.fields;
  }

  keepEntryTime(): Field {
    this.enteredAt = this.field("entered at", "timer");
    return this.enteredAt;
  }

  contains(other: State): boolean {
    return other.index > this.index && other.index <= this.lastInside;
  }

  /** Itself and all the states inside it, outermost first. */
  get family(): State[] {
    return [this, ...this.children.flatMap((child) => child.family)];
  }
}

/** A transition's `after` or `for`. */
export interface Duration {
  since: Field;
  seconds: Value;
  /** Keeps what an expression came to when the source was entered. A literal needs none. */
  kept: Field | undefined;
}

export class Transition extends Part {
  readonly kind = "transition";
  /** As its file has it, for the debugger to quote. */
  written!: WrittenTransition;
  targets: State[] = [];
  events: readonly string[] = [];
  when: Condition | undefined = undefined;
  after: Duration | undefined = undefined;
  holding: Duration | undefined = undefined;
  done: Result | "any" | undefined = undefined;
  isInternal = false;
  actions: Node[] = [];

  constructor(
    naming: Naming,
    readonly source: State,
  ) {
    super(naming, source.parent ? source : source.machine, "transition");
  }
}

export type Element = Node | State | Transition;
