import { clamp, length, type Vector } from "../../maths/plane.ts";
import { flies, type PlatformerBody } from "./body.ts";
import { advance, pushOutOfWalls } from "./collisions.ts";
import { advanceLeap, takeOff } from "./leaps.ts";
import { Terrain } from "./terrain.ts";

// In seconds.
const COYOTE_TIME = 0.1;
const JUMP_BUFFER = 0.12;
const STUN = 0.3;
/** The share of its upward speed that is left when the jump button is let go. */
const JUMP_CUT = 0.45;
/** The share of its acceleration that it has in the air. */
const AIR_CONTROL = 0.7;
/** A blow lifts a body off the ground at this share of its sideways speed, at least. */
const KNOCKBACK_LIFT = 0.6;

function accelerate(body: PlatformerBody, dt: number): void {
  const { controls, limits } = body;
  const isFlier = flies(body);
  const wantedY = isFlier ? controls.vy : 0;
  const excess = controls.dash ? 1 : Math.max(1, length(controls.vx, wantedY) / limits.topSpeed);
  const offX = controls.vx / excess - body.vx;
  const offY = isFlier ? wantedY / excess - body.vy : 0;
  const most = limits.acceleration * dt * (isFlier || body.onGround ? 1 : AIR_CONTROL);
  const share = controls.dash ? 1 : Math.min(1, most / length(offX, offY));
  body.vx += offX * share;
  body.vy += offY * share;
}

function heedJumpButton(body: PlatformerBody, dt: number): void {
  const { controls, limits } = body;
  body.coyoteTime = body.onGround ? COYOTE_TIME : Math.max(0, body.coyoteTime - dt);
  body.jumpBuffer = controls.jump && !body.wasJumpHeld ? JUMP_BUFFER : Math.max(0, body.jumpBuffer - dt);
  body.wasJumpHeld = controls.jump;
  if (body.jumpBuffer > 0 && body.coyoteTime > 0) {
    body.vy = Math.sqrt(2 * limits.gravity * limits.jumpHeight);
    body.jumpBuffer = body.coyoteTime = 0;
    body.canCutJump = true;
  }
  if (body.canCutJump && body.vy > 0 && !controls.jump) body.vy *= JUMP_CUT;
  body.canCutJump &&= body.vy > 0 && controls.jump;
}

function moveFreely(body: PlatformerBody, terrain: Terrain, dt: number): boolean {
  const { controls, limits } = body;
  accelerate(body, dt);
  if (!flies(body)) heedJumpButton(body, dt);
  const left = controls.stopsAt === null ? Infinity : controls.stopsAt - body.x;
  const stops = Math.abs(left) <= Math.abs(body.vx) * dt && left * body.vx >= 0;
  if (stops) body.vx = left / dt;
  const isFree = advance(terrain, body, limits.gravity, dt, controls.drop || flies(body) ? -Infinity : Infinity);
  if (stops) body.vx = 0;
  return isFree;
}

function turn(body: PlatformerBody): void {
  const side = body.controls.face || (body.leap ?? body.controls).vx;
  if (side !== 0) body.heading = side > 0 ? 0 : 180;
}

/** One step of a platformer's physics in its world's level, from its controls. True if it ran into a wall. */
export function movePlatformer(body: PlatformerBody, dt: number): boolean {
  if (!(dt > 0 && dt < Infinity)) return false;
  const { controls, limits } = body;
  const terrain = Terrain.of(body.world.level);
  pushOutOfWalls(terrain, body);
  const { leap } = controls;
  // Otherwise a body that thinks seldom would make the same leap again on landing.
  controls.leap = null;
  if (body.stunnedFor > 0) {
    body.stunnedFor = Math.max(0, body.stunnedFor - dt);
    if (controls.face !== 0) turn(body);
    return !advance(terrain, body, limits.gravity, dt, flies(body) ? -Infinity : Infinity);
  }
  if (leap && body.onGround) {
    body.leap = leap;
    body.coyoteTime = 0;
    takeOff(body, leap);
  }
  turn(body);
  if (!body.leap) return !moveFreely(body, terrain, dt);
  if (flies(body) || advanceLeap(terrain, body, body.leap, limits.gravity, dt)) body.leap = null;
  return false;
}

/** Throws it, and takes control away from it for a moment. */
export function knockBack(body: PlatformerBody, { x, y }: Readonly<Vector>): void {
  const { knockback } = body.limits;
  if (!(knockback * length(x, y) > 0)) return;
  body.vx = knockback * x;
  body.vy = knockback * (body.onGround && !flies(body) ? Math.max(y, KNOCKBACK_LIFT * Math.abs(x)) : y);
  body.stunnedFor = STUN * clamp(knockback, 0, 1);
  body.leap = null;
  body.coyoteTime = 0;
  body.canCutJump = false;
}

/** Whether its middle is in a zone whose effect is "pit". What comes of that is up to the game. */
export function isInPit({ world, x, y }: PlatformerBody): boolean {
  return Terrain.of(world.level).isPit(x, y);
}
