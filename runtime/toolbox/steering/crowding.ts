import { distance, type Vector } from "../../maths/plane.ts";
import type { Body } from "../world/world.ts";

/** Bodies this near, in metres, count as touching. */
const TOUCH = 0.1;

/** Whether it is up against another body on the side where `place` lies, so that going on would only push. */
export function isCrowdedOut(body: Body, place: Readonly<Vector>): boolean {
  const { entities } = body.world;
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i]!;
    if (!other.alive || other.radius <= 0) continue;
    const isAhead = (other.x - body.x) * (place.x - body.x) + (other.y - body.y) * (place.y - body.y) > 0;
    if (isAhead && distance(body, other) < body.radius + other.radius + TOUCH) return true;
  }
  return false;
}
