import { length } from "../../maths/plane.ts";
import type { WalkerBody } from "./body.ts";

/** Brings a walker's velocity towards what its controls ask for, within its limits. Moving it is the game's job. */
export function accelerateWalker(body: WalkerBody, dt: number): void {
  const { controls, limits } = body;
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
