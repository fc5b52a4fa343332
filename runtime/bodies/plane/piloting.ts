import { atan2 } from "../../maths/elementary.ts";
import { clamp, length, type Vector, wrapDegrees } from "../../maths/plane.ts";
import { dragAt, facingOf, pitchOf } from "./aerodynamics.ts";
import type { PlaneBody } from "./body.ts";
import type { Shooter } from "./sighting.ts";

/** The stick is eased over this last stretch of a turn, so that the nose settles without overshooting. */
const EASING_SECONDS = 0.07;

/** It starts a loop at this share of its lift speed, and sees it through from this pitch on. */
const LOOPING_SHARE = 0.95;
const COMMITTED_PITCH = 45;

/** Turns the shorter way round. */
export function steerTo(body: Shooter, heading: number): void {
  body.controls.stick = clamp(wrapDegrees(heading - body.heading) / (body.limits.turnRate * EASING_SECONDS), -1, 1);
}

export function steerToPitch(body: PlaneBody, pitch: number): void {
  steerTo(body, facingOf(body) > 0 ? pitch : 180 - pitch);
}

export function throttleTo(body: PlaneBody, speed: number): void {
  const wanted = dragAt(body.limits, pitchOf(body)) + 3 * (speed - body.airspeed);
  body.controls.throttle = clamp(wanted / (body.limits.thrust || 1), 0, 1);
}

/** The steepest that it can climb, in degrees, and not stall. */
export function steepestClimb({ airspeed, limits }: PlaneBody): number {
  return Math.max(0, 2 * (airspeed - limits.stallSpeed));
}

/** Works the stick and the throttle towards a velocity. It keeps flying speed, and climbs no more steeply than it can. */
export function flyAt(body: PlaneBody, { x, y }: Readonly<Vector>): void {
  const speed = length(x, y);
  const pitch = Math.min(atan2(y, Math.abs(x)), steepestClimb(body));
  const { liftSpeed } = body.limits;
  // Diving away from a place overhead, each swerve would put that on its other side, and it would never pull out.
  const mustPullOut = pitchOf(body) < -COMMITTED_PITCH && Math.abs(x) < y / 2;
  steerTo(body, (speed === 0 || mustPullOut ? facingOf(body) : x) < 0 ? 180 - pitch : pitch);
  throttleTo(body, Math.max(speed, liftSpeed));
  const isLooping = x * facingOf(body) < 0 && body.controls.stick * facingOf(body) > 0;
  if (!isLooping) return;
  // It would stall on the way over the top, so it first gathers speed.
  if (body.airspeed < LOOPING_SHARE * liftSpeed && pitchOf(body) < COMMITTED_PITCH) steerToPitch(body, 0);
  body.controls.throttle = 1;
}
