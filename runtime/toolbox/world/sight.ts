import { atan2 } from "../../maths/elementary.ts";
import { distance, type Vector, wrapDegrees } from "../../maths/plane.ts";
import type { Body } from "./world.ts";

export type Sighting = "seen" | "too far" | "outside the cone" | "behind a wall";

export function degreesOffAhead(body: Body, place: Readonly<Vector>): number {
  if (place.x === body.x && place.y === body.y) return 0;
  return Math.abs(wrapDegrees(atan2(place.y - body.y, place.x - body.x) - body.heading));
}

/** `degrees` is the cone's whole width. */
export function sightingOf(body: Body, place: Readonly<Vector>, range: number, degrees = 360): Sighting {
  if (!(distance(body, place) <= range)) return "too far";
  if (degrees < 360 && degreesOffAhead(body, place) > degrees / 2) return "outside the cone";
  return body.world.level.canSee(body, place) ? "seen" : "behind a wall";
}
