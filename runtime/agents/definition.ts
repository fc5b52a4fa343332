import type { BodySpec, FunctionSpec, NodeSpec, ParamSpec, SenseSpec } from "../../schemas/catalogue/specs.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import type { Outcome, Status } from "../../schemas/program/instructions.ts";
import type { Vector } from "../maths/plane.ts";
import type { Agent } from "./agent.ts";
import type { ElementInfo, Operand, VariableHandle } from "./elements.ts";
import type { Working } from "./working.ts";
import type { WorldSupport } from "./world-support.ts";

type Params = Readonly<Record<string, ParamSpec>>;

/** It has a `z` only in a project with three dimensions. */
export interface Position extends Vector {
  z?: number;
}

interface CompiledParams extends Record<ValueType, Operand> {
  number: Operand<"number">;
  boolean: Operand<"boolean">;
  text: Operand<"text">;
  point: Operand<"point">;
  entity: Operand<"entity">;
  condition: Operand<"boolean">;
  value: Operand;
  variable: VariableHandle;
  event: string;
  choice: string;
  name: string;
  table: readonly object[];
}

type CompiledRow<Specs extends Params> = { readonly [Name in keyof Specs]: CompiledParam<Specs[Name]> };

type CompiledParam<Spec extends ParamSpec> =
  | (Spec extends { choices: readonly (infer Choice)[]; type: "choice" }
      ? Choice
      : Spec extends { columns: infer Columns extends Params }
        ? readonly CompiledRow<Columns>[]
        : CompiledParams[Spec["type"]])
  | (Spec extends { optional: true } ? undefined : never);

/** One node of a loaded behaviour. All agents share it, so what differs between them belongs in `Tick.set`. */
export interface LoadedNode<Specs extends Params = Params> extends ElementInfo {
  readonly params: CompiledRow<Specs>;
  readonly type: string;
  /** @internal None for a node that is compiled. */
  readonly definition: NodeDefinition | undefined;
  /** @internal */
  readonly isConcurrent: boolean;
  readonly children: readonly LoadedNode[];
  /** Its place among its parent's children. */
  readonly position: number;
}

/** What a node can do while one agent is ticked. It is reused, so do not keep it. */
export interface Tick<Body = unknown> {
  readonly agent: Agent<Body>;
  /** What the game gave at spawn. */
  readonly body: Body;
  readonly dt: number;
  /** The agent's own time, in seconds. */
  readonly clock: number;

  number(param: Operand<"number">): number;
  boolean(param: Operand<"boolean">): boolean;
  text(param: Operand<"text">): string;
  /** 0 for nobody. */
  entity(param: Operand<"entity">): number;
  /** The result is overwritten by the next call. */
  point(param: Operand<"point">): Readonly<Position>;

  /** Of a number or entity variable. */
  read(variable: VariableHandle): number;
  write(variable: VariableHandle, value: number): void;
  writePoint(variable: VariableHandle, value: Readonly<Position>): void;
  assign(variable: VariableHandle, value: Operand): void;

  /** The node's `memory` numbers for this agent, 0 on entry. */
  get(node: LoadedNode, index: number): number;
  set(node: LoadedNode, index: number, value: number): void;
  /** Two numbers at once. V8 boxes a number that is passed to a call, so in a large crowd this makes less garbage. */
  setPoint(node: LoadedNode, index: number, value: Readonly<Vector>): void;
  /** Its `lasting` numbers, which survive its exit. */
  getLasting(node: LoadedNode, index: number): number;
  setLasting(node: LoadedNode, index: number, value: number): void;

  hasPassed(since: number, seconds: number): boolean;
  /** From 0 up to 1, from the agent's own seeded stream. */
  random(): number;
  cue(name: string): void;
  /** While true, a node should `explain` why it fails or keeps its child out. Check it first: words take allocating. */
  readonly isExplaining: boolean;
  /** `cause` is a clause such as "its cooldown has 1.2 s left". */
  explain(node: LoadedNode, cause: string): void;
  /** Sends to this agent, unless another is given. */
  send(sender: LoadedNode, event: string, delay?: number, to?: Agent): void;
  /** Inside a machine under `scxml` rules the event is handled within this tick. Elsewhere this is `send`. */
  raise(sender: LoadedNode, event: string): void;

  /** Enters the child if it is not running, ticks it, and exits it if it finishes. */
  tick(child: LoadedNode): Status;
  halt(child: LoadedNode): void;
  /** Of a node that runs one child at a time. */
  runningChild(node: LoadedNode): LoadedNode | undefined;
  /** Of a child of a `concurrent` node: its result since that node was entered. */
  resultOf(child: LoadedNode): Status;
  /** The position of its first ready child left of `running`, or else of that one. */
  firstReady(node: LoadedNode, running: LoadedNode): number;
  /** False if the child is a check that no longer holds. */
  stillHolds(child: LoadedNode): boolean;
  /** Something committed runs under it, so it must not change its mind. The two above see to that themselves. */
  isCommitted(node: LoadedNode): boolean;
}

/** A node type, whole. The engine does the entering, and halts any running children when the node ends. */
export interface NodeDefinition<Body = unknown, Specs extends Params = Params> extends NodeSpec {
  params: Specs;
  /** How many numbers it keeps for each agent while it runs, and how many beyond that. */
  memory?: number;
  lasting?: number;
  enter?(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>): void;
  tick(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>): Status;
  exit?(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>, outcome: Outcome): void;
  /** The test of a `check` or `gate` that has no `when` parameter. It must change nothing. */
  test?(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>): boolean;
  /** From 0 to 1, for the editor to show. */
  progress?(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>): number | undefined;
  /**
   * Draws and tabulates its working while it runs. Only tools call it, between ticks. It must change nothing, and go only
   * by what snapshots cover (its memory, its parameters, the body and the world), so that it is right after a rewind.
   */
  show?(this: void, run: Tick<Body>, node: LoadedNode<NoInfer<Specs>>, working: Working): void;
}

/** A node or function that asks a world brings the code for that with it. */
export interface Supported {
  /** @internal */
  support?: WorldSupport;
}

/** A node that the compiler writes out, such as those of `decisionNodes`. A game only passes it on. */
export type CompiledNodeType = NodeSpec & Supported & { lower: unknown };

export type NodeType = NodeDefinition | CompiledNodeType;

/** Who runs one of the game's nodes. It and the parameters are reused, so do not keep or change them. */
export interface Call<Caller extends Agent = Agent> {
  readonly agent: Caller;
  readonly body: Caller["body"];
  readonly dt: number;
  /** Seconds since the node was entered. */
  readonly elapsed: number;
}

/** Types a definition's parameters. For a typed `run.body`, use `nodesFor<Body>()`. */
export function defineNode<const Specs extends Params>(definition: NodeDefinition<unknown, Specs>): NodeDefinition {
  return definition as unknown as NodeDefinition;
}

type Condition<Body, Specs extends Params> = Omit<NodeDefinition<Body, Specs>, "tick" | "test" | "lookAhead"> &
  Required<Pick<NodeDefinition<Body, Specs>, "test">>;

/** A check: it succeeds if `test` is true, and reactive parents can look ahead at it. */
export function defineCondition<const Specs extends Params>(definition: Condition<unknown, Specs>): NodeDefinition {
  const { test: ownTest } = definition;
  const test: typeof ownTest = (run, node) => {
    const answer: unknown = ownTest(run, node);
    return answer === true || (answer !== false && truthOf(answer));
  };
  return defineNode({
    ...definition,
    lookAhead: "check",
    test,
    tick: (run, node) => (test(run, node) ? "success" : "failure"),
  });
}

/** Plain JavaScript may answer with anything. A promise would count as true, whatever it came to. */
function truthOf(answer: unknown): boolean {
  if (typeof (answer as Partial<Promise<unknown>> | undefined)?.then !== "function") return Boolean(answer);
  throw new Error("It answered with a promise. A condition must answer at once, so it cannot be async.");
}

export interface NodeDefiners<Body> {
  defineNode<const Specs extends Params>(definition: NodeDefinition<Body, Specs>): NodeDefinition;
  defineCondition<const Specs extends Params>(definition: Condition<Body, Specs>): NodeDefinition;
}

export function nodesFor<Body>(): NodeDefiners<Body> {
  return { defineNode, defineCondition } as NodeDefiners<Body>;
}

export interface FunctionDefinition extends FunctionSpec, Supported {
  /** The arguments lie in `values` from `at`, `count` numbers in all, a point taking two. The result replaces them. */
  apply(this: void, values: Float64Array, at: number, count: number, run: Tick): void;
}

export type FunctionType = FunctionDefinition | (FunctionSpec & Supported & { lower: unknown });

export interface SenseDefinition<Body> extends SenseSpec {
  /** It must change nothing, since the editor also calls it to show the value. An entity is its number, or 0. */
  read(this: void, body: Body): number | boolean | string | Readonly<Position>;
}

export interface BodyDefinition<Body = unknown> extends BodySpec {
  senses: Readonly<Record<string, SenseDefinition<Body>>>;
  /** Its verbs. Bodies may share one. */
  nodes: readonly NodeType[];
  functions?: readonly FunctionType[];
}
