import type { NodeSpec, ParamSpecs, SenseSpec } from "../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import type { Outcome } from "../../schemas/program/instructions.ts";
import type { FieldType } from "../../schemas/program/program.ts";
import type { Condition, Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import type { Node } from "./elements.ts";
import type { Unit } from "./unit.ts";

type Fields<Name extends string> = Readonly<Record<Name, FieldType>>;

/**
 * A node type that the compiler turns into instructions, so that every runtime has it. Its functions run while compiling,
 * and write the code that runs later. The builder does the entering, and halts any running children when the node ends.
 */
export interface NodeRule<
  Specs extends ParamSpecs = ParamSpecs,
  Kept extends string = never,
  Lasting extends string = never,
> extends NodeSpec {
  params: Specs;
  /** What it keeps for each agent while it runs. `enter` must set each one. */
  memory?: Fields<Kept>;
  /** What it keeps beyond that, from 0. */
  lasting?: Fields<Lasting>;
  /** It never answers "running". */
  instant?: boolean;
  /** The game's own code runs in it, and may remove the agent. */
  callsGame?: boolean;
  /** It tells a skipped child from one that succeeded, and may be skipped in turn. */
  passesSkips?: boolean;
  /** Its `admits` draws a random number. */
  drawsRandom?: boolean;
  /** It runs another behaviour file, as the subtree node that this gives would. */
  opens?(source: BehaviourNode): BehaviourNode;
  /** Runs once its parameters and children are known, to add fields or to refuse what makes no sense. */
  prepare?(node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): void;
  enter?(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): void;
  /** Every way through it must end in an answer. */
  lower(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): void;
  exit?(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>, outcome: Outcome): void;
  /** For a look-ahead: whether a check is true, or a gate would let its child in. By default, its `when`. */
  admits?(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): Condition;
  /** From 0 to 1, for the editor to show. */
  progress?(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): Value;
  /** Reports its working with `code.show`. Only tools run that code, between ticks. */
  show?(code: Builder, node: Node<NoInfer<Specs>, NoInfer<Kept | Lasting>>): void;
  /** Of a machine: starts whatever a restored save has left out. */
  repair?(code: Builder, node: Node): void;
}

/** Types a rule's parameters and memory. */
export function defineRule<const Specs extends ParamSpecs, Kept extends string = never, Lasting extends string = never>(
  rule: NodeRule<Specs, Kept, Lasting>,
): NodeRule {
  return rule as unknown as NodeRule;
}

/** A sense of the game's that the program works out itself, at the start of each tick. */
export interface SenseRule extends SenseSpec {
  play?(unit: Unit): Value;
}

export function isRule(spec: NodeSpec): spec is NodeRule {
  return "lower" in spec;
}
