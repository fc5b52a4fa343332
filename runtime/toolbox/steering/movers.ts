import { distance, type Vector } from "../../maths/plane.ts";
import type { Mover } from "../world/embodiment.ts";
import type { Body } from "../world/world.ts";
import { safeSpeed, velocityTowards } from "./calculations.ts";

export function moverOf(body: Body): Mover {
  const mover = body.world.moverFor(body.kind);
  if (!mover) throw new Error(`a body of the kind "${body.kind}" has no mover, so it cannot be steered.`);
  return mover;
}

/** The velocity that takes a body to a place at up to `speed`, braking in time to be down to `endSpeed` there. */
export function arrivalVelocity(
  body: Body,
  place: Readonly<Vector>,
  speed: number,
  endSpeed: number,
  result: Vector,
): Vector {
  const room = distance(body, place);
  const safe = room === 0 ? 0 : safeSpeed(moverOf(body).braking(body), room, endSpeed);
  return velocityTowards(body, place, Math.min(speed, safe), result);
}
