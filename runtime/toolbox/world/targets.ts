import type { Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Entity } from "./entity.ts";
import { livingPlayer } from "./senses.ts";
import type { Body } from "./world.ts";

export function targetOf(run: Tick<Body>, target: Operand<"entity"> | undefined): Entity | undefined {
  return target ? run.body.world.living(run.entity(target)) : livingPlayer(run.body);
}
