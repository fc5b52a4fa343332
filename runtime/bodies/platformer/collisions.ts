// Moving a square through the terrain: along slopes, up kerbs, and down onto the ground.
import { gradientOf, SKIN, type Square, STEEPEST, type Terrain } from "./terrain.ts";

/** As much of a body as moving it needs, so that a leap can be tried out without one. */
export interface Mobile extends Square {
  vx: number;
  vy: number;
  onGround: boolean;
}

/** In radii: the longest move that is made in one piece, and the highest kerb that it walks up or down. */
const STRIDE = 0.25;
export const KERB = STRIDE * STEEPEST;
/** Beyond this many, the pieces of a move grow longer. */
const MOST_STRIDES = 200;

/** Whether the terrain's last support is ground for feet at that height. The top of a steep face is, within a kerb. */
export function isFooting({ support }: Terrain, feet: number, radius: number): boolean {
  if (!support) return false;
  if (Math.abs(gradientOf(support)) <= STEEPEST) return true;
  return Math.max(support[1], support[3]) - feet <= KERB * radius + SKIN;
}

/** One stride sideways: up by a kerb, across, and down again. False if something is in the way. */
function stride(terrain: Terrain, mobile: Mobile, dx: number, passesAbove: number): boolean {
  const { x, y, radius } = mobile;
  const side = Math.sign(dx);
  const wanted = Math.abs(dx);
  const level = terrain.roomBeside(mobile, side, wanted);
  if (mobile.onGround || level < wanted) {
    const rise = terrain.roomAbove(mobile, KERB * radius);
    mobile.y += rise;
    const across = terrain.roomBeside(mobile, side, wanted);
    mobile.x += side * across;
    const fall = terrain.roomBelow(mobile, rise + (mobile.onGround ? KERB * radius : 0), passesAbove);
    if (across >= level && isFooting(terrain, y - radius, radius)) {
      mobile.y -= fall;
      return across === wanted;
    }
  }
  mobile.x = x + side * level;
  mobile.y = y;
  if (level === wanted) mobile.onGround = false;
  return level === wanted;
}

/** Lets it down by `drop`, sliding off what is too steep to stand on. */
function descend(terrain: Terrain, mobile: Mobile, drop: number, passesAbove: number): void {
  const room = terrain.roomBelow(mobile, drop, passesAbove);
  mobile.y -= room;
  const { support } = terrain;
  mobile.onGround = isFooting(terrain, mobile.y - mobile.radius, mobile.radius);
  if (!support || mobile.onGround || room >= drop) return;
  const gradient = gradientOf(support);
  const wanted = (drop - room) / Math.abs(gradient);
  const across = terrain.roomBeside(mobile, -Math.sign(gradient), wanted);
  mobile.x -= Math.sign(gradient) * across;
  mobile.y -= terrain.roomBelow(mobile, drop - room, passesAbove);
  // Wedged between two steep faces, it must be able to jump out.
  mobile.onGround = across < wanted && across < 10 * SKIN;
}

/** Walks along the ground to `x`. False if a wall or a ledge comes first. */
export function walkTo(terrain: Terrain, mobile: Mobile, x: number): boolean {
  const strides = Math.ceil(Math.abs(x - mobile.x) / (STRIDE * mobile.radius));
  for (let left = strides; left > 0; left--) {
    if (!stride(terrain, mobile, (x - mobile.x) / left, Infinity) || !mobile.onGround) return false;
  }
  return true;
}

/** Moves it for `dt` seconds under gravity. It loses its speed towards whatever it meets. False if that was a wall. */
export function advance(terrain: Terrain, mobile: Mobile, gravity: number, dt: number, passesAbove: number): boolean {
  const furthest = Math.max(Math.abs(mobile.vx), Math.abs(mobile.vy)) * dt;
  if (!mobile.onGround && terrain.isOpen(mobile, furthest + gravity * dt * dt)) {
    mobile.x += mobile.vx * dt;
    mobile.y += (mobile.vy - (gravity * dt) / 2) * dt;
    mobile.vy -= gravity * dt;
    return true;
  }
  const strides = Math.min(MOST_STRIDES, Math.ceil(furthest / (STRIDE * mobile.radius)) || 1);
  const step = dt / strides;
  let isFree = true;
  for (let i = 0; i < strides; i++) {
    if (mobile.vy > 0 || gravity === 0) mobile.onGround = false;
    if (mobile.vx !== 0 && !stride(terrain, mobile, mobile.vx * step, passesAbove)) isFree = false;
    const dy = (mobile.vy - (gravity * step) / 2) * step;
    const wasInAir = !mobile.onGround;
    mobile.vy -= gravity * step;
    if (dy > 0) {
      const room = terrain.roomAbove(mobile, dy);
      mobile.y += room;
      if (room < dy) mobile.vy = 0;
    } else descend(terrain, mobile, -dy, passesAbove);
    if (!mobile.onGround) continue;
    mobile.vy = 0;
    if (wasInAir && gravity > 0) break;
  }
  if (!isFree) mobile.vx = 0;
  return isFree;
}

/** The ways out of a wall, the likeliest first. */
const WAYS_OUT = [0, 1, 1, 0, -1, 0, 1, 1, -1, 1, 0, -1, 1, -1, -1, -1];

/** Moves a square that was put partly inside a wall to the nearest free place, if there is one within two radii. */
export function pushOutOfWalls(terrain: Terrain, square: Square): void {
  if (!terrain.overlaps(square)) return;
  const { x, y, radius } = square;
  for (let eighths = 1; eighths <= 16; eighths++) {
    for (let way = 0; way < WAYS_OUT.length; way += 2) {
      square.x = x + (WAYS_OUT[way]! * radius * eighths) / 8;
      square.y = y + (WAYS_OUT[way + 1]! * radius * eighths) / 8;
      if (!terrain.overlaps(square) && !terrain.level.isSolid(square.x, square.y)) return;
    }
  }
  square.x = x;
  square.y = y;
}

/** Stands a new body on the ground or the platform that it was placed on, or in. */
export function standUp(terrain: Terrain, mobile: Mobile): void {
  pushOutOfWalls(terrain, mobile);
  const { y, radius } = mobile;
  const rise = terrain.roomAbove(mobile, radius);
  mobile.y += rise;
  mobile.y -= terrain.roomBelow(mobile, rise + KERB * radius);
  mobile.onGround = isFooting(terrain, mobile.y - radius, radius);
  if (!mobile.onGround) mobile.y = y;
}
