import type { ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { present } from "../../schemas/walk.ts";
import type { LoadedNode, Tick } from "../core/definition.ts";
import type { Status } from "../core/program.ts";
import type { Working } from "../core/working.ts";
import type { Entity } from "../toolbox/world/entity.ts";

/** What every decision's definition starts with, and that of the node round each of its children. */
export const decision = { category: "decisions", children: "many", chooses: true } as const;
export const branch = { category: "decisions", children: "one" } as const;

/** `child`, with its parameters typed, if it is a branch of the kind that `parent` takes. */
export function asBranch<Specs extends ParamSpecs>(
  parent: LoadedNode,
  child: LoadedNode,
): LoadedNode<Specs> | undefined {
  return child.definition.type === parent.definition.branch ? (child as LoadedNode<Specs>) : undefined;
}

/** Ticks `child`, first halting whichever other child runs. */
export function switchTo(run: Tick, node: LoadedNode, child: LoadedNode): Status {
  const running = run.runningChild(node);
  if (running !== undefined && running !== child) run.halt(running);
  return run.tick(child);
}

/** Writes under the agent in the preview, if it has a body with a place. */
export function showOnBody({ body }: Tick, working: Working, text: string): void {
  const { x, y, radius = 1 } = (body ?? {}) as Partial<Entity>;
  if (x !== undefined && y !== undefined) working.label({ x, y: y - radius - 2 }, text, { tone: "group" });
}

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

/** A branch that can be left out keeps the end of that time in its first lasting number. */
const BARRED_UNTIL = 0;

/** For at least the rest of this tick, so that a decision cannot go round for ever. */
export function bar(run: Tick, child: LoadedNode, seconds: number): void {
  run.setLasting(child, BARRED_UNTIL, run.clock + Math.max(seconds || 0, run.dt / 2, 1e-5));
}

export function isBarred(run: Tick, child: LoadedNode): boolean {
  return !run.hasPassed(run.getLasting(child, BARRED_UNTIL), 0);
}

export function barInWords(run: Tick, child: LoadedNode): string {
  return `it failed, and is left out for another ${short(run.getLasting(child, BARRED_UNTIL) - run.clock)} s`;
}

export function short(value: number): number {
  return Number(value.toFixed(2));
}

/** For a decision that can do nothing with a child outside a branch. */
export function warnOfBareChildren(type: string, label: string): (node: BehaviourNode) => string[] {
  return (node) =>
    present(node.children)
      .filter((child) => child.type !== type)
      .map((child) => `"${child.name || child.id}" never runs. Put it under ${label}.`);
}
