import type { ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { present } from "../../schemas/walk.ts";
import type { Condition, Numeric, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";

/** What every decision's definition starts with, and that of the node round each of its children. */
export const decision = { category: "decisions", children: "many", chooses: true } as const;
export const branch = { category: "decisions", children: "one" } as const;

/** `child`, with its parameters typed, if it is a branch of the kind that `parent` takes. */
export function asBranch<Specs extends ParamSpecs, Kept extends string = never>(
  parent: Node,
  child: Node,
): Node<Specs, Kept> | undefined {
  return child.spec.type === parent.spec.branch ? (child as Node<Specs, Kept>) : undefined;
}

/** As a child's position. */
export const NO_CHILD = -1;

export const retryParam = {
  type: "number",
  label: "Retry after",
  description: "How long a child that failed is left out.",
  unit: "s",
  min: 0,
  default: 1,
} as const;

export const appliesParam = {
  type: "boolean",
  label: "Apply on success",
  description: "Writes these to the variables when its child succeeds. Turn it off if the child or the game does that.",
  default: true,
} as const;

/** What a branch keeps that is scored, and left out for a while when it fails. */
export const scored = { barredUntil: "number", score: "number" } as const;
export type Scored = keyof typeof scored;

/** For at least the rest of this tick, so that a decision cannot go round for ever. */
export function bar(code: Builder, { memory }: Pick<Node<ParamSpecs, Scored>, "memory">, seconds: Value): void {
  code.set(memory.barredUntil, code.clock.plus(seconds.orZero.max(code.dt.over(2)).max(1e-5)));
}

export function isBarred(code: Builder, { memory }: Pick<Node<ParamSpecs, Scored>, "memory">): Condition {
  return code.hasPassed(memory.barredUntil, 0).not;
}

/** For the debugger, two numbers for each branch: its score, and for how long it is still left out. */
export function standingOf(code: Builder, branch: Pick<Node<ParamSpecs, Scored>, "memory"> | undefined): Numeric[] {
  if (!branch) return [0, 0];
  return [branch.memory.score, isBarred(code, branch).choose(branch.memory.barredUntil.minus(code.clock), 0)];
}

/** For a decision that can do nothing with a child outside a branch. */
export function warnOfBareChildren(type: string, label: string): (node: BehaviourNode) => string[] {
  return (node) =>
    present(node.children)
      .filter((child) => child.type !== type)
      .map((child) => `"${child.name || child.id}" never runs. Put it under ${label}.`);
}
