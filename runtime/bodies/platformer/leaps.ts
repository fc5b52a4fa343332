// Aimed jumps and drops. Each is tried out in the body's own physics before it is made.
import type { Vector } from "../../maths/plane.ts";
import type { Leap, PlatformerLimits } from "./body.ts";
import { advance, isFooting, KERB, type Mobile } from "./collisions.ts";
import { SKIN, type Terrain } from "./terrain.ts";

export type JumpLimits = Pick<PlatformerLimits, "radius" | "topSpeed" | "gravity" | "jumpHeight">;

export interface Flight {
  leap: Leap;
  /** From the take-off to the landing, a point for each tick. */
  arc: Vector[];
  seconds: number;
}

/** A jump rises above the higher of its ends by this share of its length, if it can. */
const ARCH = 0.35;
/** Of a trial. */
const TICKS_PER_SECOND = 60;
const MOST_TICKS = 10 * TICKS_PER_SECOND;

export function takeOff(mobile: Mobile, { vx, vy }: Leap): void {
  mobile.vx = vx;
  mobile.vy = vy;
}

/** One step of a leap. It keeps pressing sideways, and so gets over a corner that it brushes. True once it has landed. */
export function advanceLeap(terrain: Terrain, mobile: Mobile, leap: Leap, gravity: number, dt: number): boolean {
  const isWalkingOff = mobile.onGround && mobile.vy === 0 && leap.vx !== 0;
  mobile.vx = leap.vx;
  const isFree = advance(terrain, mobile, gravity, dt, leap.passesAbove);
  if (!mobile.onGround || (isWalkingOff && isFree && mobile.y > leap.passesAbove)) return false;
  mobile.vx = 0;
  return true;
}

/** Nothing if it falls short, or ends in a pit. */
export function tryLeap(terrain: Terrain, limits: JumpLimits, from: Readonly<Vector>, leap: Leap): Flight | undefined {
  const mobile: Mobile = { x: from.x, y: from.y, radius: limits.radius, vx: 0, vy: 0, onGround: true };
  const arc = [{ x: from.x, y: from.y }];
  takeOff(mobile, leap);
  for (let ticks = 1; ticks <= MOST_TICKS; ticks++) {
    const hasLanded = advanceLeap(terrain, mobile, leap, limits.gravity, 1 / TICKS_PER_SECOND);
    const hasMissed = mobile.vy < 0 && mobile.y < leap.passesAbove - 3 * limits.radius;
    if (hasMissed || terrain.isPit(mobile.x, mobile.y)) break;
    arc.push({ x: mobile.x, y: mobile.y });
    if (hasLanded) return { leap, arc, seconds: ticks / TICKS_PER_SECOND };
  }
  return undefined;
}

/** Of a jump that rises by `height` and ends `dy` above where it began. */
export function secondsInAir(gravity: number, height: number, dy: number): number {
  return Math.sqrt((2 * height) / gravity) + Math.sqrt((2 * (height - dy)) / gravity);
}

/** The leap that rises by `height` and comes down at `to`, with nothing in its way. Nothing if that is beyond the limits. */
export function aimLeap(
  { gravity, topSpeed, radius }: JumpLimits,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
  height: number,
): Leap | undefined {
  const vx = (to.x - from.x) / secondsInAir(gravity, height, to.y - from.y);
  if (!(Math.abs(vx) <= topSpeed)) return undefined;
  return { vx, vy: Math.sqrt(2 * gravity * height), passesAbove: to.y + KERB * radius };
}

/** The heights to try for a jump, the best looking first. */
export function jumpHeights(
  { jumpHeight, radius }: JumpLimits,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
): number[] {
  const least = Math.max(0, to.y - from.y);
  if (jumpHeight <= least) return [];
  const arched = Math.min(jumpHeight, least + Math.max(radius, ARCH * Math.abs(to.x - from.x)));
  return [...new Set([arched, (arched + jumpHeight) / 2, jumpHeight, (least + arched) / 2])];
}

/** Where a body of that radius would stand if it were let go at a place. Nothing if the place is deep in a wall. */
export function groundUnder(terrain: Terrain, { x, y }: Readonly<Vector>, radius: number): Vector | undefined {
  const { level } = terrain;
  if (level.isSolid(x, y + KERB * radius)) return undefined;
  terrain.roomBelow({ x, y, radius }, SKIN);
  if (isFooting(terrain, y - radius, radius) && !terrain.overlaps({ x, y, radius })) return { x, y };
  // The place may be on the floor itself, or the middle of a smaller body that stands by a wall.
  const square = { x, y: y + KERB * radius, radius: radius / 100 };
  square.x += Math.max(0, radius - terrain.roomBeside(square, -1, radius));
  square.x -= Math.max(0, radius - terrain.roomBeside(square, 1, radius));
  square.y += terrain.roomAbove(square, radius);
  square.radius = radius;
  square.y -= terrain.roomBelow(square, square.y - level.box.bottom);
  return isFooting(terrain, square.y - radius, radius) ? { x: square.x, y: square.y } : undefined;
}

/** A jump that lands on the ground at a place or under it or, for a place inside a hill or a step, over it. */
export function jumpOnto(
  terrain: Terrain,
  limits: JumpLimits,
  from: Readonly<Vector>,
  place: Readonly<Vector>,
): Leap | undefined {
  const { x } = place;
  let y = Math.max(place.y, terrain.level.box.bottom);
  while (y < from.y + limits.jumpHeight && terrain.level.isSolid(x, y)) y += limits.radius / 2;
  const to = groundUnder(terrain, { x, y }, limits.radius);
  if (!to) return undefined;
  for (const height of jumpHeights(limits, from, to)) {
    const leap = aimLeap(limits, from, to, height);
    const end = leap && tryLeap(terrain, limits, from, leap)?.arc.at(-1);
    if (end && Math.max(Math.abs(end.x - to.x), Math.abs(end.y - to.y)) <= limits.radius) return leap;
  }
  return undefined;
}
