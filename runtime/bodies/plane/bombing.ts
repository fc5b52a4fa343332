import { fail } from "../../toolbox/world/failures.ts";
import { FAR } from "../../toolbox/world/senses.ts";
import { facingOf } from "./aerodynamics.ts";
import { definePlaneNode, type PlaneBody } from "./body.ts";
import { groundAt } from "./ground.ts";
import { targetOf } from "./sighting.ts";

const ARC_POINTS = 12;

/** Seconds until a bomb let go now comes down to the height of the target, if that keeps its course; -1 for never. */
function fallTime(body: PlaneBody): number {
  const target = targetOf(body);
  if (!target) return -1;
  const { bombGravity } = body.limits;
  const rising = body.vy - target.vy;
  const square = rising * rising + 2 * bombGravity * (body.y - target.y);
  return square < 0 ? -1 : (rising + Math.sqrt(square)) / bombGravity;
}

function arcAltitude({ y, vy, limits }: PlaneBody, seconds: number): number {
  return y + seconds * (vy - 0.5 * limits.bombGravity * seconds);
}

/** How far beyond the target, in the way that it faces, a bomb let go now would come down. Short is negative. */
export function bombMiss(body: PlaneBody): number {
  const target = targetOf(body);
  const seconds = fallTime(body);
  if (!target || seconds < 0) return -FAR;
  return facingOf(body) * (body.x - target.x + (body.vx - target.vx) * seconds);
}

function isArcClear(body: PlaneBody, seconds: number): boolean {
  for (let i = 1; i < ARC_POINTS; i++) {
    const time = (seconds * i) / ARC_POINTS;
    if (arcAltitude(body, time) < groundAt(body.world.level, body.x + body.vx * time)) return false;
  }
  return true;
}

export const dropBomb = definePlaneNode({
  bodies: ["plane"],
  category: "combat",
  type: "drop-bomb",
  label: "Drop bomb",
  icon: "bomb",
  description:
    "Waits until a bomb's arc meets the target, lets one go and succeeds. It does not steer. Fails with no bomb or no target.",
  params: { within: { type: "number", label: "Arc within", unit: "m", min: 0, default: 4 } },
  caption: ({ within }) => `When the arc is within ${within}`,
  tick(run, node) {
    const { body } = run;
    if (body.bombs < 1) return fail(run, node, "it has no bomb left");
    if (!targetOf(body)) return fail(run, node, "no Track target has a target for it");
    const seconds = fallTime(body);
    for (let i = 1; body.pathAhead && seconds > 0 && i <= ARC_POINTS; i++) {
      const time = (seconds * i) / ARC_POINTS;
      body.pathAhead.push(body.x + body.vx * time, arcAltitude(body, time));
    }
    if (Math.abs(bombMiss(body)) > run.number(node.params.within) || !isArcClear(body, seconds)) return "running";
    body.controls.bomb = true;
    return "success";
  },
});
