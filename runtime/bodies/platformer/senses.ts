import type { SenseDefinition } from "../../agents/definition.ts";
import { facingOf, type PlatformerBody } from "./body.ts";
import { KERB, type Mobile, walkTo } from "./collisions.ts";
import { STEEPEST, Terrain } from "./terrain.ts";

/** In radii: how far beyond its front it feels for a wall. */
const FEELER = 0.2;

const probe: Mobile = { x: 0.5, y: 0.5, radius: 0.5, vx: 0, vy: 0, onGround: true };

/** Walks the probe ahead of a body, by `metres` and as far again as the body needs to stop. False if it gets there. */
function isStopped(body: PlatformerBody, metres: number): boolean {
  const side = facingOf(body);
  const speed = Math.max(0, body.vx * side);
  probe.x = body.x;
  probe.y = body.y;
  probe.radius = body.radius;
  probe.onGround = true;
  const braking = (speed * speed) / (2 * body.limits.acceleration);
  return !walkTo(Terrain.of(body.world.level), probe, body.x + side * (metres + braking));
}

function isLedgeAhead(body: PlatformerBody): boolean {
  if (!body.onGround) return false;
  // It falls once its back has left the ground, which is two radii after its front did.
  if (isStopped(body, 2 * body.radius) && !probe.onGround) return true;
  return Terrain.of(body.world.level).isPit(probe.x, probe.y);
}

function isWallAhead(body: PlatformerBody): boolean {
  const reach = FEELER * body.radius;
  if (body.onGround) return isStopped(body, reach) && probe.onGround;
  return Terrain.of(body.world.level).roomBeside(body, facingOf(body), reach) < reach;
}

/** How far the ground under its middle lies below its underside, as it does on a slope. 0 at a ledge, or in the air. */
export function groundClearance({ world, x, y, radius, onGround }: PlatformerBody): number {
  const most = (STEEPEST + KERB) * radius;
  const thin = radius / 100;
  const room = onGround ? Terrain.of(world.level).roomBelow({ x, y: y - radius + thin, radius: thin }, most) : most;
  return room < most ? room : 0;
}

export const footingSenses = {
  onGround: { type: "boolean", description: "It stands on something.", read: ({ onGround }) => onGround },
  ledgeAhead: {
    type: "boolean",
    description: "It is on the ground, and faces a drop or a pit at its feet.",
    read: isLedgeAhead,
  },
  wallAhead: {
    type: "boolean",
    description: "It faces a wall, or a slope too steep to climb, right in front of it.",
    read: isWallAhead,
  },
  facing: { type: "number", description: "1 to the right, -1 to the left.", read: facingOf },
} as const satisfies Record<string, SenseDefinition<PlatformerBody>>;
