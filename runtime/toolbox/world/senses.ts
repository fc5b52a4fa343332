import type { SenseDefinition } from "../../agents/definition.ts";
import { distance, length } from "../../maths/plane.ts";
import type { Entity } from "./entity.ts";
import type { Body } from "./world.ts";

/** The distance to what is not there: further than any range that a designer would test for. */
export const FAR = 99_999;

export function distanceTo(body: Body, other: Entity | undefined): number {
  return other ? distance(body, other) : FAR;
}

export function isEnemy(other: Entity, body: Entity): boolean {
  return other.team !== body.team && other.radius > 0;
}

export function countLiving(body: Body, accepts: (other: Entity, body: Entity) => boolean): number {
  const { entities } = body.world;
  let count = 0;
  for (let i = 0; i < entities.length; i++) if (entities[i]!.alive && accepts(entities[i]!, body)) count++;
  return count;
}

export function livingPlayer({ world: { player } }: Body): Entity | undefined {
  return player?.alive ? player : undefined;
}

/** What every body can sense. */
export const commonSenses = {
  position: { type: "point", description: "Where it is.", read: (body) => body },
  speed: { type: "number", unit: "m/s", description: "How fast it moves.", read: ({ vx, vy }) => length(vx, vy) },
  health: {
    type: "number",
    unit: "%",
    description: "What is left of its health.",
    read: ({ health, maxHealth }) => (100 * health) / maxHealth,
  },
  player: { type: "entity", description: "The player, while alive.", read: (body) => livingPlayer(body)?.id ?? 0 },
  playerDistance: {
    type: "number",
    unit: "m",
    description: `How far away the player is in a straight line; ${FAR} with no player.`,
    read: (body) => distanceTo(body, livingPlayer(body)),
  },
} as const satisfies Record<string, SenseDefinition<Body>>;
