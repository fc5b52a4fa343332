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
    const count = scene.listEnemies(agent, range, 0, near);
    for (let i = 0; i < count; i++) {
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
