import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import { type LoadedNode, nodesFor } from "../core/definition.ts";
import type { CompiledNode } from "../core/program.ts";
import type { Body } from "../world/world.ts";
import { STEERING_MEMORY } from "./asking.ts";
import { STEERED_BODIES } from "./movers.ts";

export const { defineNode: defineSteeringNode } = nodesFor<Body>();

export const steering = { category: "movement", bodies: STEERED_BODIES, memory: STEERING_MEMORY } as const;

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
  return (node as CompiledNode).definition.params.weight;
}

/** Its memory starts as `asking.ts` lays it out. */
export function isSteering(node: LoadedNode): boolean {
  const spec = weightSpecOf(node);
  return spec === weight || spec === detourWeight;
}

/** All the steering that it does is to avoid, so it has to hear the others out first. */
export function avoids(node: LoadedNode): boolean {
  return weightSpecOf(node) === detourWeight || (node.children.some(avoids) && !node.children.some(leads));
}

function leads(node: LoadedNode): boolean {
  return node.children.length === 0 ? weightSpecOf(node) === weight : node.children.some(leads);
}
