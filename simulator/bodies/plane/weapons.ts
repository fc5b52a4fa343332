import { cos, sin } from "../../../runtime/maths.ts";
import type { GunBody } from "../../../runtime/plane.ts";
import type { Actor } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";
import type { Plane } from "./flight.ts";

export type Armed = Actor & GunBody & { reloading: number };

/** Degrees either way. */
const SCATTER = 0.8;
const SECONDS_BETWEEN_BOMBS = 0.7;
const LONGEST_FALL = 30;

/** True if a round left the barrel. */
export function workGun(body: Armed, isLoaded: boolean, stage: Stage): boolean {
  const { controls, limits, x, y } = body;
  body.reloading = Math.max(0, body.reloading - DT);
  if (!controls.fire || !isLoaded || body.reloading > 0) return false;
  body.reloading = limits.reload;
  const heading = body.heading + (2 * stage.random() - 1) * SCATTER;
  stage.fire(body, {
    kind: "bullet",
    x,
    y,
    vx: cos(heading) * limits.bulletSpeed,
    vy: sin(heading) * limits.bulletSpeed,
    gravity: 0,
    secondsLeft: limits.gunRange / limits.bulletSpeed,
    damage: limits.bulletDamage,
    blast: 0,
  });
  return true;
}

/** True if a bomb fell. It keeps the plane's velocity, so one let go in a climb is lobbed. */
export function workBombRack(body: Plane, stage: Stage): boolean {
  const { controls, limits, x, y, vx, vy } = body;
  body.bombReloading = Math.max(0, body.bombReloading - DT);
  if (!controls.bomb || body.onGround || body.bombs < 1 || body.bombReloading > 0) return false;
  body.bombReloading = SECONDS_BETWEEN_BOMBS;
  const { bombGravity: gravity, bombDamage: damage, bombBlast: blast } = limits;
  stage.fire(body, { kind: "bomb", x, y, vx, vy, gravity, secondsLeft: LONGEST_FALL, damage, blast });
  return true;
}
