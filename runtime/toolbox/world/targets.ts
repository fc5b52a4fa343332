import type { Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Entity } from "./entity.ts";
import { livingPlayer } from "./senses.ts";
import type { Body } from "./world.ts";

// Parameters that the verbs of several bodies share.

export const targetParam = {
  type: "entity",
  label: "Target",
  description: "With none, the player.",
  optional: true,
} as const;

export function targetOf(run: Tick<Body>, target: Operand<"entity"> | undefined): Entity | undefined {
  return target ? run.body.world.living(run.entity(target)) : livingPlayer(run.body);
}

export const speedParam = {
  type: "number",
  label: "Speed",
  unit: "m/s",
  min: 0,
  description: "With none, its top speed.",
  optional: true,
} as const;

export function atSpeed(caption: string, speed: string | undefined): string {
  return speed ? `${caption} at ${speed}` : caption;
}
