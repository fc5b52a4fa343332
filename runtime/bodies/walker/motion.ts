import { length, type Vector } from "../../maths/plane.ts";
import type { WalkerBody } from "./body.ts";

/** Seconds over which a knockback slows evenly to nothing. */
const STUN = 0.25;

/** Throws it, and takes control away from it for a moment. */
export function knockBack(body: WalkerBody, { x, y }: Readonly<Vector>): void {
  const { knockback = 1 } = body.limits;
  if (knockback * length(x, y) === 0) return;
  body.vx = x * knockback;
  body.vy = y * knockback;
  body.stunnedFor = STUN;
}

function slide(body: WalkerBody, dt: number): void {
  const left = Math.max(0, body.stunnedFor - dt);
  body.vx *= left / body.stunnedFor;
  body.vy *= left / body.stunnedFor;
  body.stunnedFor = left;
}

/** Brings a walker's velocity towards what its controls ask for, within its limits. Moving it is the game's job. */
export function accelerateWalker(body: WalkerBody, dt: number): void {
  const { controls, limits } = body;
  if (body.stunnedFor > 0) {
    slide(body, dt);
    return;
  }
  if (controls.dash) {
    body.vx = controls.vx;
    body.vy = controls.vy;
    return;
  }
  const offX = controls.vx - body.vx;
  const offY = controls.vy - body.vy;
  const rate = Math.min(limits.response, limits.acceleration / length(offX, offY));
  const share = limits.kinematic > 0 ? 1 : Math.min(1, rate * dt);
  const vx = body.vx + offX * share;
  const vy = body.vy + offY * share;
  const excess = Math.max(1, length(vx, vy) / limits.topSpeed);
  body.vx = vx / excess;
  body.vy = vy / excess;
}
