import { clamp, distance, length, type Vector } from "../../maths/plane.ts";
import type { Contact } from "../navigation/walls.ts";
import type { Entity } from "../world/entity.ts";

// The sums that steering nodes and the bodies' own verbs share. Results are written into `result`.

/** Braking counts on only this share of what a body can do, which leaves the rest for steering. */
export const BRAKING_SHARE = 0.55;
/** How sharply the last of a gap is closed, per second. */
const SETTLING = 2.5;

/** The highest speed from which it can still slow to `endSpeed` within `room`. Negative room backs it off. */
export function safeSpeed(deceleration: number, room: number, endSpeed: number): number {
  const braking = Math.sqrt(endSpeed * endSpeed + 2 * deceleration * Math.abs(room));
  return Math.sign(room) * Math.min(braking, endSpeed + SETTLING * Math.abs(room));
}

/** Straight at a place; with a negative speed, straight away from it. */
export function velocityTowards(from: Readonly<Vector>, to: Readonly<Vector>, speed: number, result: Vector): Vector {
  const share = speed / (distance(from, to) || 1);
  result.x = (to.x - from.x) * share;
  result.y = (to.y - from.y) * share;
  return result;
}

/** Where a target will be when something that takes `secondsPerMetre` gets there, looking `mostSeconds` ahead at most. */
export function predictedPlace(
  from: Readonly<Vector>,
  target: Entity,
  secondsPerMetre: number,
  mostSeconds: number,
  result: Vector,
): Vector {
  const guess = secondsPerMetre * distance(from, target);
  const better = secondsPerMetre * length(target.x + target.vx * guess - from.x, target.y + target.vy * guess - from.y);
  const seconds = Math.min(better, mostSeconds);
  result.x = target.x + target.vx * seconds;
  result.y = target.y + target.vy * seconds;
  return result;
}

/** The seconds until something at (x, y) that moves at (vx, vy) is nearest to the origin, up to `horizon`. */
export function closestApproach(x: number, y: number, vx: number, vy: number, horizon: number): number {
  return clamp(-(x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, horizon);
}

/** Takes from a velocity whatever would carry it within `gap` of a wall, so that it slides along instead. */
export function slideAlong(wall: Contact, from: Readonly<Vector>, gap: number, velocity: Vector): void {
  if (wall.distance === 0) return;
  const towardsX = (wall.x - from.x) / wall.distance;
  const towardsY = (wall.y - from.y) / wall.distance;
  const excess = Math.max(0, velocity.x * towardsX + velocity.y * towardsY - 3 * (wall.distance - gap));
  velocity.x -= excess * towardsX;
  velocity.y -= excess * towardsY;
}
