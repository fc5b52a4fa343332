import type { Point } from "../../../runtime/index.ts";
import type { Entity } from "../../../runtime/world.ts";
import type { LevelObject } from "../../../schemas/formats/level-objects.ts";
import type { Thing } from "../../stage/actor.ts";
import type { Stage } from "../../stage/stage.ts";

/** What one kind of level object does in a run. It keeps its state in things and actors, which snapshots cover. */
export interface Feature {
  /** Once the scenario's agents have appeared. */
  setUp?(stage: Stage): void;
  /** After the bodies have moved. */
  step?(stage: Stage): void;
  /** `target` may have died of it. `by` is the entity to credit, or 0. */
  onDamage?(stage: Stage, target: Entity, by: number): void;
}

/** The fields of a thing that stands still. */
export function standing(
  { id, type }: LevelObject,
  [x, y]: Point,
  { team, radius, health }: Pick<Entity, "team" | "radius" | "health">,
): Omit<Thing, "id"> {
  return {
    objectId: id,
    kind: type,
    team,
    alive: true,
    x,
    y,
    vx: 0,
    vy: 0,
    heading: 0,
    radius,
    health,
    maxHealth: health,
  };
}
