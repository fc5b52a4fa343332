import { distance } from "../../../runtime/maths.ts";
import { type Actor, count, isActor } from "../../stage/actor.ts";
import { DT } from "../../stage/frame.ts";
import type { Stage } from "../../stage/stage.ts";

const SECONDS_BETWEEN_TOUCHES = 0.5;

export interface Stinger extends Actor {
  /** Seconds until its touch hurts again. */
  stingIn: number;
}

export const touchMetrics = { touches: { label: "Enemies hurt by touch" } } as const;

export function hurtOnTouch(
  body: Stinger,
  damage: number,
  stage: Stage,
  onHurt?: (victim: Actor, body: Actor) => void,
): void {
  body.stingIn = Math.max(0, body.stingIn - DT);
  if (damage <= 0 || body.stingIn > 0) return;
  for (const other of stage.world.entities) {
    if (!other.alive || other.team === body.team || other.radius === 0 || !isActor(other)) continue;
    if (distance(body, other) >= body.radius + other.radius) continue;
    body.stingIn = SECONDS_BETWEEN_TOUCHES;
    count(body, "touches");
    stage.damage(other, damage, body.id);
    if (other.alive) onHurt?.(other, body);
  }
}
