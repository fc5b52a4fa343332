import { lerp } from "../../maths/plane.ts";
import { roomAt } from "./space.ts";
import type { Contact, Walls } from "./walls.ts";

// A path here is a flat list of x, y pairs. It never comes nearer to a wall than `radius`, and keeps `comfort` where it can.

/** A straight line may pass a corner a little nearer than its ends do. */
const LEEWAY = 0.85;

const wall: Contact = { x: 0.5, y: 0.5, distance: 0.5 };

/** Whether the corner at `at` can be headed for from (x, y). Only where that corner is close to a wall may the line be. */
export function isInReach(
  walls: Walls,
  x: number,
  y: number,
  path: ArrayLike<number>,
  at: number,
  radius: number,
  comfort: number,
): boolean {
  const room = Math.min(roomAt(walls, x, y, comfort), roomAt(walls, path[at]!, path[at + 1]!, comfort));
  return walls.isClear(x, y, path[at]!, path[at + 1]!, Math.max(radius, LEEWAY * room));
}

/** Drops the corners that a straight line can pass by, and all after the first `mostCorners`. Returns the new length. */
export function straighten(
  walls: Walls,
  path: number[],
  end: number,
  radius: number,
  comfort: number,
  mostCorners = Infinity,
): number {
  let kept = 2;
  for (let at = 2; at < end && kept < 2 * mostCorners; at += 2) {
    while (at + 2 < end && isInReach(walls, path[kept - 2]!, path[kept - 1]!, path, at + 2, radius, comfort)) at += 2;
    path[kept++] = path[at]!;
    path[kept++] = path[at + 1]!;
  }
  return kept;
}

/** Moves each inner corner away from the wall that it goes round. */
export function widenCorners(walls: Walls, path: number[], radius: number, comfort: number): void {
  for (let at = 2; at + 2 < path.length; at += 2) {
    if (!walls.nearest(path[at]!, path[at + 1]!, comfort, wall) || wall.distance === 0) continue;
    for (let gain = comfort - wall.distance; gain > 0.05 * radius; gain *= 0.7) {
      const x = lerp(wall.x, path[at]!, 1 + gain / wall.distance);
      const y = lerp(wall.y, path[at + 1]!, 1 + gain / wall.distance);
      const isBetter =
        roomAt(walls, x, y, comfort) >= wall.distance + 0.9 * gain &&
        walls.isClear(path[at - 2]!, path[at - 1]!, x, y, radius) &&
        walls.isClear(x, y, path[at + 2]!, path[at + 3]!, radius);
      if (!isBetter) continue;
      path[at] = x;
      path[at + 1] = y;
      break;
    }
  }
}
