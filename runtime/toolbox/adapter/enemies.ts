import type { Agent } from "../../agents/agent.ts";
import type { Position3 } from "../../agents/world-adapter.ts";
import type { Spot } from "../world/knowledge.ts";
import type { Scene } from "./scene.ts";

/** Metres. The search for the nearest enemy starts with the first, and widens by the factor up to the last. */
const [NEAREST, WIDENING, FURTHEST] = [16, 8, 524_288];

/** Through space, except in a world that leaves heights out. */
export function metresBetween({ isFlat }: Scene, a: Readonly<Spot>, b: Readonly<Spot>): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = isFlat ? 0 : (a.z ?? 0) - (b.z ?? 0);
  return Math.sqrt(x * x + y * y + z * z);
}

export function copyPlace(into: Position3, { x, y, z = 0 }: Readonly<Spot>): Position3 {
  into.x = x;
  into.y = y;
  into.z = z;
  return into;
}

/** Leaves in `list` the ids of the enemies that the adapter finds near. */
export function listEnemies(scene: Scene, agent: Agent, metres: number, list: number[]): void {
  const { id, team } = scene.knower(agent);
  // Popping keeps the list's room, which setting its length would give up.
  while (list.length > 0) list.pop();
  if (metres >= 0) scene.adapter.near(agent, metres, list);
  let count = 0;
  for (let i = 0; i < list.length; i++) {
    const other = list[i] === id ? undefined : scene.find(list[i]!);
    if (other && other.team !== team && other.radius > 0) list[count++] = list[i]!;
  }
  while (list.length > count) list.pop();
}

const near: number[] = [];
const origin: Position3 = { x: 0.5, y: 0.5, z: 0.5 };
const nearest = { id: 0, metres: 0.5 };

/** Its id is 0 if there is none. The result is reused. */
export function nearestEnemyIn(scene: Scene, agent: Agent): Readonly<typeof nearest> {
  const body = scene.findBody(agent);
  nearest.id = 0;
  nearest.metres = Infinity;
  if (!body) return nearest;
  copyPlace(origin, body);
  for (let range = NEAREST; range <= FURTHEST; range *= WIDENING) {
    listEnemies(scene, agent, range, near);
    for (let i = 0; i < near.length; i++) {
      const other = scene.find(near[i]!);
      const metres = other ? metresBetween(scene, origin, other) : Infinity;
      if (!(metres < nearest.metres)) continue;
      nearest.id = near[i]!;
      nearest.metres = metres;
    }
    if (nearest.metres <= range) break;
  }
  return nearest;
}
