// Entry point: the drone's verbs and senses.
export { type DroneBody, type DroneControls, newDroneMemory } from "./bodies/drone/body.ts";
export { drone } from "./bodies/drone/index.ts";
