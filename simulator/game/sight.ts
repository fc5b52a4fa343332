import { cos, sin, type Vector } from "../../runtime/maths.ts";
import type { Body } from "../../runtime/world.ts";

const DEGREES_PER_RAY = 1.5;

/** A body's cone of sight, as walls cut it. */
export function outlineOfSight(body: Body, range: number, angle: number): Vector[] {
  const rays = Math.max(1, Math.ceil(angle / DEGREES_PER_RAY));
  const rim = Array.from({ length: rays + 1 }, (_, ray) => {
    const heading = body.heading + angle * (ray / rays - 0.5);
    const [across, up] = [range * cos(heading), range * sin(heading)];
    const free = body.world.level.walls.freeShare(body.x, body.y, body.x + across, body.y + up);
    return { x: body.x + across * free, y: body.y + up * free };
  });
  return angle < 360 ? [body, ...rim] : rim;
}
