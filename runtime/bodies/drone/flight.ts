import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import { clamp, distance, length, type Vector } from "../../maths/plane.ts";
import { COMFORT } from "../../toolbox/navigation/space.ts";
import { safeSpeed, slideAlong } from "../../toolbox/steering/calculations.ts";
import { failForTarget } from "../../toolbox/world/failures.ts";
import type { DroneBody } from "./body.ts";
import { brakingOf, thrustTowards, topSpeedOf } from "./thrust.ts";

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
  goal.speed = clamp(speed ? run.number(speed) : Infinity, 0, topSpeedOf(run.body));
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

const planned = new Float64Array(2 * MOST_CORNERS);
const wanted: Vector = { x: 0.5, y: 0.5 };
const wall = { x: 0.5, y: 0.5, distance: 0.5 };

function thrustClearOfWalls(body: DroneBody, vx: number, vy: number): void {
  const reach = body.radius * COMFORT + length(body.vx, body.vy) * 0.3;
  wanted.x = vx;
  wanted.y = vy;
  if (body.world.level.walls.nearest(body.x, body.y, reach, wall)) slideAlong(wall, body, body.radius * 1.15, wanted);
  thrustTowards(body, wanted.x, wanted.y);
}

function flyStraight(body: DroneBody, to: Goal): void {
  const gap = distance(body, to);
  const closing = gap === 0 ? 0 : safeSpeed(brakingOf(body), gap - to.standOff, to.endSpeed) / gap;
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
  const speed = Math.min(to.speed, safeSpeed(brakingOf(body), gap, cornerSpeed));
  thrustClearOfWalls(body, (dx / gap) * speed, (dy / gap) * speed);
  for (let i = at; body.pathAhead && i <= last + 1; i++) body.pathAhead.push(run.get(node, i));
}

/** Sets this tick's thrust, finding a way round walls. False, having said why, if there is none. `node` needs FLIGHT_MEMORY. */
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
  if (run.get(node, CORNER_COUNT) === 0) {
    if (to.x === NOWHERE) failForTarget(run, node, node.params.target as Operand);
    else run.explain(node, "there is no way round the walls to where it is going");
    return false;
  }
  flyPath(run, node, to);
  return true;
}
