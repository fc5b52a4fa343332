// Entry point: the senses, the physics and the ways of the platformer.

import type { BodyDefinition } from "./agents/definition.ts";
import { platformer } from "./bodies/platformer/index.ts";

export type { Leap, PlatformerBody, PlatformerControls, PlatformerLimits } from "./bodies/platformer/body.ts";
export type { Foothold } from "./bodies/platformer/footholds.ts";
export { isInPit, knockBack, movePlatformer } from "./bodies/platformer/motion.ts";
export { groundClearance } from "./bodies/platformer/senses.ts";
export { STEEPEST } from "./bodies/platformer/terrain.ts";
export { Ways } from "./bodies/platformer/ways.ts";
export { platformer };

export const platformerBodies: readonly BodyDefinition<never>[] = [platformer];
