import type { LoadedNode, Tick } from "../../core/definition.ts";
import type { Operand } from "../../core/program.ts";
import { clamp, distance, length, type Vector } from "../../maths/plane.ts";
import { COMFORT } from "../../navigation/path-finder.ts";
import { boostOf, type DroneBody } from "./body.ts";

/** Where to fly, and how. One is reused, so that a tick allocates nothing. */
export interface Goal extends Vector {
  vx: number;
  vy: number;
  speed: number;
  /** It comes to rest this far short, where it has a clear line. */
  standOff: number;
  /** The speed at which it may arrive. */
  endSpeed: number;
}

const goal: Goal = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5, speed: 0.5, standOff: 0.5, endSpeed: 0.5 };

/** A goal that stands still at `place`, to be flown to at the speed that a node's parameter gives. */
export function goalAt(run: Tick<DroneBody>, place: Readonly<Vector>, speed: Operand<"number"> | undefined): Goal {
  goal.x = place.x;
  goal.y = place.y;
  goal.vx = goal.vy = goal.standOff = goal.endSpeed = 0;
  goal.speed = clamp(speed ? run.number(speed) : Infinity, 0, run.body.limits.topSpeed * boostOf(run.body));
  return goal;
}

// A node that flies keeps the first corners of its path in memory, and plans again when they run out.
const MOST_CORNERS = 6;
const CORNER_COUNT = 0;
const NEXT_CORNER = 1;
const PLANNED_AT = 2;
const PLANNED_X = 3;
const PLANNED_Y = 4;
const CORNERS = 5;
export const FLIGHT_MEMORY = CORNERS + 2 * MOST_CORNERS;

const SECONDS_BETWEEN_PLANS = 0.4;
/** Braking counts on only this share of the thrust, which leaves the rest for steering. */
const BRAKING_SHARE = 0.55;
/** How sharply it corrects its velocity, per second, and closes the last of a gap. */
const RESPONSE = 8;
const SETTLING = 2.5;

const planned = new Float64Array(2 * MOST_CORNERS);
const wall = { x: 0.5, y: 0.5, distance: 0.5 };

export function thrustTowards(body: DroneBody, vx: number, vy: number): void {
  const { controls, limits } = body;
  const acceleration = limits.acceleration * boostOf(body);
  const x = ((vx - body.vx) * RESPONSE + body.vx * limits.drag) / acceleration;
  const y = ((vy - body.vy) * RESPONSE + body.vy * limits.drag) / acceleration;
  const excess = Math.max(1, length(x, y));
  controls.thrustX = x / excess;
  controls.thrustY = y / excess;
}

/** The highest speed from which it can still slow to `endSpeed` within `room`. */
function safeSpeed(body: DroneBody, room: number, endSpeed: number): number {
  const deceleration = BRAKING_SHARE * body.limits.acceleration * boostOf(body);
  const braking = Math.sqrt(endSpeed * endSpeed + 2 * deceleration * Math.abs(room));
  return Math.sign(room) * Math.min(braking, endSpeed + SETTLING * Math.abs(room));
}

/** Takes from the wanted velocity whatever would carry it into the nearest wall, so that it slides along instead. */
function thrustClearOfWalls(body: DroneBody, vx: number, vy: number): void {
  const reach = body.radius * COMFORT + length(body.vx, body.vy) * 0.3;
  if (!body.world.level.walls.nearest(body.x, body.y, reach, wall) || wall.distance === 0) {
    thrustTowards(body, vx, vy);
    return;
  }
  const towardsX = (wall.x - body.x) / wall.distance;
  const towardsY = (wall.y - body.y) / wall.distance;
  const allowed = 3 * (wall.distance - body.radius * 1.15);
  const excess = Math.max(0, vx * towardsX + vy * towardsY - allowed);
  thrustTowards(body, vx - excess * towardsX, vy - excess * towardsY);
}

function flyStraight(body: DroneBody, to: Goal): void {
  const gap = distance(body, to);
  const closing = gap === 0 ? 0 : safeSpeed(body, gap - to.standOff, to.endSpeed) / gap;
  const vx = (to.x - body.x) * closing + to.vx;
  const vy = (to.y - body.y) * closing + to.vy;
  const share = Math.min(1, to.speed / (length(vx, vy) || 1));
  thrustClearOfWalls(body, vx * share, vy * share);
  body.pathAhead?.push(to.x, to.y);
}

function plan(run: Tick<DroneBody>, node: LoadedNode, to: Goal): void {
  const { body } = run;
  const count = body.world.level.pathsFor(body.radius).find(body, to, planned);
  for (let i = 0; i < 2 * count; i++) run.set(node, CORNERS + i, planned[i]!);
  run.set(node, CORNER_COUNT, count);
  run.set(node, NEXT_CORNER, 0);
  run.set(node, PLANNED_AT, run.clock);
  run.set(node, PLANNED_X, to.x);
  run.set(node, PLANNED_Y, to.y);
}

function needsPlan(run: Tick<DroneBody>, node: LoadedNode, to: Goal): boolean {
  const { body } = run;
  const count = run.get(node, CORNER_COUNT);
  if (count === 0) return true;
  const next = run.get(node, NEXT_CORNER);
  if (count === MOST_CORNERS && next === count - 1) return true;
  if (!run.hasPassed(run.get(node, PLANNED_AT), SECONDS_BETWEEN_PLANS)) return false;
  const drift = length(run.get(node, PLANNED_X) - to.x, run.get(node, PLANNED_Y) - to.y);
  if (drift > Math.max(body.radius, distance(body, to) * 0.15)) return true;
  const at = CORNERS + 2 * next;
  return !body.world.level.walls.isClear(body.x, body.y, run.get(node, at), run.get(node, at + 1), body.radius * 0.7);
}

function flyPath(run: Tick<DroneBody>, node: LoadedNode, to: Goal): void {
  const { body } = run;
  const last = CORNERS + 2 * (run.get(node, CORNER_COUNT) - 1);
  let at = CORNERS + 2 * run.get(node, NEXT_CORNER);
  const isAtCorner = length(run.get(node, at) - body.x, run.get(node, at + 1) - body.y) < body.radius * 0.7;
  const { walls } = body.world.level;
  if (
    at < last &&
    (isAtCorner || walls.isClear(body.x, body.y, run.get(node, at + 2), run.get(node, at + 3), body.radius * 1.4))
  ) {
    run.set(node, NEXT_CORNER, run.get(node, NEXT_CORNER) + 1);
    at += 2;
  }
  const dx = run.get(node, at) - body.x;
  const dy = run.get(node, at + 1) - body.y;
  const gap = length(dx, dy) || 1;
  // The sharper the bend at the corner, the slower it must be there.
  const onX = (at < last ? run.get(node, at + 2) : to.x) - run.get(node, at);
  const onY = (at < last ? run.get(node, at + 3) : to.y) - run.get(node, at + 1);
  const straightness = (dx * onX + dy * onY) / (gap * (length(onX, onY) || 1));
  const cornerSpeed = at < last ? to.speed * Math.max(0.3, straightness) : 0;
  const speed = Math.min(to.speed, safeSpeed(body, gap, cornerSpeed));
  thrustClearOfWalls(body, (dx / gap) * speed, (dy / gap) * speed);
  for (let i = at; body.pathAhead && i <= last + 1; i++) body.pathAhead.push(run.get(node, i));
}

/** Sets this tick's thrust, finding a way round walls. False if there is none. `node` needs FLIGHT_MEMORY. */
export function fly(run: Tick<DroneBody>, node: LoadedNode, to: Goal): boolean {
  const { body } = run;
  const { walls } = body.world.level;
  // The goal itself may lie against a wall, so the last stretch needs only a line of sight.
  const share = Math.max(0, 1 - (body.radius * 1.5) / (distance(body, to) || 1));
  const nearX = body.x + (to.x - body.x) * share;
  const nearY = body.y + (to.y - body.y) * share;
  if (walls.isClear(nearX, nearY, to.x, to.y, 0) && walls.isClear(body.x, body.y, nearX, nearY, body.radius * 0.95)) {
    run.set(node, CORNER_COUNT, 0);
    flyStraight(body, to);
    return true;
  }
  if (needsPlan(run, node, to)) plan(run, node, to);
  if (run.get(node, CORNER_COUNT) === 0) return false;
  flyPath(run, node, to);
  return true;
}
