import type { ParamSpec } from "../../../schemas/catalogue/specs.ts";
import { type LoadedNode, nodesFor } from "../../agents/definition.ts";
import type { Body } from "../world/world.ts";
import { STEERING_MEMORY } from "./asking.ts";

export const { defineNode: defineSteeringNode } = nodesFor<Body>();

export const steering = { category: "movement", bodies: [], capability: "steering", memory: STEERING_MEMORY } as const;

export const weight = {
  type: "number",
  label: "Weight",
  description: "How much it counts under a Blend.",
  min: 0,
  default: 1,
} as const;

/** An avoiding node's. `avoids` knows those nodes by it. */
export const detourWeight = {
  ...weight,
  description: "The share of its detour that is taken. Under 1, it no longer keeps clear.",
  max: 1,
} as const;

function weightSpecOf(node: LoadedNode): ParamSpec | undefined {
  return node.definition?.params.weight;
}

/** Its memory starts as `asking.ts` lays it out. */
export function isSteering(node: LoadedNode): boolean {
  const spec = weightSpecOf(node);
  return spec === weight || spec === detourWeight;
}

/** Under a Blend, children run in rounds, so that those who avoid have heard the others out. */
export const LEADING = 0;
const AVOIDING = 1;
/** Avoid agents minds walls too, whereas Avoid walls would undo its detour. */
export const LAST_ROUND = 2;
const NO_STEERING = 3;

const rounds = new WeakMap<LoadedNode, number>();

function earliestRound(node: LoadedNode): number {
  if (node.children.length > 0) return Math.min(...node.children.map(earliestRound));
  if (weightSpecOf(node) !== detourWeight) return isSteering(node) ? LEADING : NO_STEERING;
  return node.type === "avoid-agents" ? LAST_ROUND : AVOIDING;
}

export function roundOf(node: LoadedNode): number {
  let round = rounds.get(node);
  if (round === undefined) {
    const earliest = earliestRound(node);
    round = earliest === NO_STEERING ? LEADING : earliest;
    rounds.set(node, round);
  }
  return round;
}

/** All the steering that it does is to avoid. */
export function avoids(node: LoadedNode): boolean {
  return roundOf(node) !== LEADING;
}
