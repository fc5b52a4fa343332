// Entry point: the verbs and senses of the tank and the ghost.

import type { BodyDefinition } from "./agents/definition.ts";
import { ghost, tank } from "./bodies/maze/index.ts";

export { type MazeBody, type MazeControls, NO_NEW_COURSE, STAY } from "./bodies/maze/body.ts";
export { Grid, opposite, STEP_X, STEP_Y } from "./bodies/maze/grid.ts";
export { isInZone } from "./bodies/maze/zones.ts";
export { ghost, tank };

export const mazeBodies: readonly BodyDefinition<never>[] = [tank, ghost];
