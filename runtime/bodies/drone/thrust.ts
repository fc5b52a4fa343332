import { length } from "../../maths/plane.ts";
import { BRAKING_SHARE } from "../../toolbox/steering/calculations.ts";
import { boostOf, type DroneBody } from "./body.ts";

/** How sharply it corrects its velocity, per second. */
const RESPONSE = 8;

export function thrustTowards(body: DroneBody, vx: number, vy: number): void {
  const { controls, limits } = body;
  const acceleration = limits.acceleration * boostOf(body);
  const x = ((vx - body.vx) * RESPONSE + body.vx * limits.drag) / acceleration;
  const y = ((vy - body.vy) * RESPONSE + body.vy * limits.drag) / acceleration;
  const excess = Math.max(1, length(x, y));
  controls.thrustX = x / excess;
  controls.thrustY = y / excess;
}

export function topSpeedOf(body: DroneBody): number {
  return body.limits.topSpeed * boostOf(body);
}

export function brakingOf(body: DroneBody): number {
  return BRAKING_SHARE * body.limits.acceleration * boostOf(body);
}
