import { length, type Vector } from "../../maths/plane.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import type { Body } from "../../toolbox/world/world.ts";

/** The entity that a game adds for each objective of the level, with the kind "objective". */
export interface Objective extends Entity {
  /** Where the level places it. */
  baseX: number;
  baseY: number;
  /** The entity that is carrying it off, or 0. */
  carrier: number;
}

export const objectiveEvents = {
  "objective.attacked": "An objective in its care was hit.",
  "objective.destroyed": "An objective in its care was destroyed.",
  "objective.stolen": "An enemy picked up an objective in its care.",
  "objective.returned": "A stolen objective is back in its place.",
} as const;

export function isObjective(entity: Entity): entity is Objective {
  return entity.kind === "objective";
}

/** Of its team's objectives, destroyed or not, the one that belongs nearest to `post`. */
export function objectiveGuardedFrom({ world, team }: Body, post: Readonly<Vector>): Objective | undefined {
  let best: Objective | undefined;
  let least = Infinity;
  for (let i = 0; i < world.entities.length; i++) {
    const entity = world.entities[i]!;
    if (!isObjective(entity) || entity.team !== team) continue;
    const gap = length(entity.baseX - post.x, entity.baseY - post.y);
    if (gap >= least) continue;
    least = gap;
    best = entity;
  }
  return best;
}
