// Entry point: the level, entities and formations that the bodies' verbs and senses work on.
export { type BareBody, type BodyKind, compact, limitsOf, newEntity, type Placement } from "./world/embodiment.ts";
export type { Entity } from "./world/entity.ts";
export type { FormationState } from "./world/formations.ts";
export { LevelMap } from "./world/level-map.ts";
export type { WorldState } from "./world/state.ts";
export { type Body, World } from "./world/world.ts";
