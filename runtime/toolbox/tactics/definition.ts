import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { nodesFor, type Tick } from "../../agents/definition.ts";
import type { Body } from "../world/world.ts";

export type Run = Tick<Body>;

export const { defineNode: defineTactic } = nodesFor<Body>();

export const tactic = { category: "tactics", bodies: [], capability: "tactics" } as const;

/** Every waypoint has the tag "". */
export function hasTag({ tags }: LevelObjectOf<"waypoint">, tag: string): boolean {
  return tag === "" || !!tags?.includes(tag);
}
