// Entry point: the drone's verbs and senses.
import { drone } from "./bodies/drone/index.ts";
import type { BodyDefinition } from "./core/definition.ts";

export { type DroneBody, type DroneControls, newDroneMemory } from "./bodies/drone/body.ts";
export { drone };

export const droneBodies: readonly BodyDefinition<never>[] = [drone];
