// Entry point: the verbs and senses of the drone and its commander.

import type { BodyDefinition } from "./agents/definition.ts";
import { commander } from "./bodies/drone/commander.ts";
import { drone } from "./bodies/drone/index.ts";

export { boostOf, type DroneBody, type DroneControls } from "./bodies/drone/body.ts";
export { isObjective, type Objective, objectiveGuardedFrom } from "./bodies/drone/objectives.ts";
export { claimFreeSlot } from "./bodies/drone/slots.ts";
export { commander, drone };

export const droneBodies: readonly BodyDefinition<never>[] = [drone, commander];
