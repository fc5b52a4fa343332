// Entry point: the level, entities and formations that the bodies' verbs and senses work on.
export {
  type BareBody,
  type BodyKind,
  compact,
  defineBody,
  limitsOf,
  type Mover,
  newEntity,
  type Placement,
} from "./toolbox/world/embodiment.ts";
export type { Entity } from "./toolbox/world/entity.ts";
export type { FormationState } from "./toolbox/world/formations.ts";
export { LevelMap } from "./toolbox/world/level-map.ts";
export { solidOf } from "./toolbox/world/solids.ts";
export type { WorldState } from "./toolbox/world/state.ts";
export { type Body, World } from "./toolbox/world/world.ts";
