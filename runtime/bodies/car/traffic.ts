import { cos, sin } from "../../maths/elementary.ts";
import { distance } from "../../maths/plane.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import { type CarBody, forwardSpeed, isCar } from "./body.ts";
import { wayOf } from "./progress.ts";

/** A car that is nearer than this to one side, in metres, counts as in the way. */
const ELBOW_ROOM = 0.6;

export function canTouch(body: CarBody, other: Entity): other is CarBody {
  return other !== body && isCar(other) && other.limits.solid > 0 && body.limits.solid > 0 && !other.wrecked;
}

/** The fastest that it can go and still not run into a car in line ahead, or an obstacle that it cannot get round. */
export function trafficSpeed(body: CarBody): number {
  const { entities } = body.world;
  const forwardX = cos(body.heading);
  const forwardY = sin(body.heading);
  const { clearAhead } = body.memory;
  let speed = clearAhead < FAR ? Math.sqrt(body.limits.braking * Math.max(0, clearAhead - 3 * body.radius)) : FAR;
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i]!;
    if (!canTouch(body, other)) continue;
    const ahead = (other.x - body.x) * forwardX + (other.y - body.y) * forwardY;
    const aside = Math.abs((other.y - body.y) * forwardX - (other.x - body.x) * forwardY);
    const reach = body.radius + other.radius + ELBOW_ROOM;
    const isOnSameRoad = Math.abs(gapTo(body, other)) < 2 * ahead + reach;
    const isInLine =
      aside < reach || (ahead < 12 * reach && Math.abs(other.memory.offset - body.memory.offset) < reach);
    if (ahead <= 0 || !isOnSameRoad || !isInLine) continue;
    const theirs = Math.max(0, forwardSpeed(other));
    // Half of its braking, and a length to spare that grows with speed.
    const spare = ahead - reach - 1 - 0.15 * theirs;
    speed = Math.min(speed, Math.sqrt(Math.max(0, theirs * theirs + body.limits.braking * spare)));
  }
  return speed;
}

/** A car that is going another way counts only within this many metres, as where a branch forks off or joins. */
const NEAR_A_FORK = 40;

/** Metres along the road to another car; negative if that one is behind, and far if it is on another road. */
export function gapTo(body: CarBody, other: CarBody): number {
  const way = wayOf(body);
  if (!way) return FAR;
  const { line, halfWidths } = way;
  if (way === wayOf(other)) return line.gap(body.memory.along, other.memory.along);
  if (distance(body, other) > NEAR_A_FORK) return FAR;
  const along = line.nearest(other, body.memory.along, NEAR_A_FORK);
  const isOnRoad = line.distanceTo(other, along) < line.valueAt(halfWidths, along) + other.radius;
  return isOnRoad ? line.gap(body.memory.along, along) : FAR;
}
