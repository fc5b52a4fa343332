import { clamp, length, type Vector } from "../../maths/plane.ts";
import { isInReach } from "../navigation/smoothing.ts";
import { roomAt } from "../navigation/space.ts";
import type { Contact } from "../navigation/walls.ts";
import { safeSpeed, slideAlong, velocityTowards } from "../steering/calculations.ts";
import { moverOf } from "../steering/movers.ts";
import type { Body } from "../world/world.ts";
import type { PathPlan } from "./path-plan.ts";

// How a body follows a found path. A corner is known by the place of its x in the path.

/** Corners ahead that it brakes for. */
const FORESIGHT = 8;
/** It stays this many radii from a wall that it is carried towards. */
const WALL_GAP = 1.1;

const wall: Contact = { x: 0.5, y: 0.5, distance: 0.5 };

const gapTo = (body: Body, path: readonly number[], at: number) => length(path[at]! - body.x, path[at + 1]! - body.y);

export const legAfter = (path: readonly number[], at: number): number =>
  length(path[at + 2]! - path[at]!, path[at + 3]! - path[at + 1]!);

/** From 0 for straight on to 2 for straight back. */
function sharpnessAt(path: readonly number[], at: number): number {
  const [coming, going] = [legAfter(path, at - 2) || 1, legAfter(path, at) || 1];
  return length(
    (path[at + 2]! - path[at]!) / going - (path[at]! - path[at - 2]!) / coming,
    (path[at + 3]! - path[at + 1]!) / going - (path[at + 1]! - path[at - 1]!) / coming,
  );
}

/** Whether it can get straight there. One that is already pressed against a wall needs no more room than it has. */
export function hasWayTo(body: Body, path: readonly number[], at: number): boolean {
  const { walls } = body.world.level;
  return walls.isClear(body.x, body.y, path[at]!, path[at + 1]!, 0.8 * roomAt(walls, body.x, body.y, body.radius));
}

/** Where to take up a path, having moved while it was sought. It came straight from the start, so that is always open. */
export function joiningCorner(body: Body, { path, request }: PathPlan): number {
  const last = request.graph === "waypoints" ? Math.min(2, path.length - 2) : path.length - 2;
  let best = 0;
  for (let at = 2; at <= last; at += 2) {
    if ((best === 0 || gapTo(body, path, at) < gapTo(body, path, best)) && hasWayTo(body, path, at)) best = at;
  }
  return best;
}

/** The corner to head for now, given the one that it was heading for. */
export function nextCorner(body: Body, { path, request }: PathPlan, from: number): number {
  const { level, radius, comfort, smooth, graph } = request;
  const speed = length(body.vx, body.vy);
  const near = radius + Math.max(0.05 * speed, 0.6 * moverOf(body).turnRadius(body, 0));
  let at = from;
  while (at + 2 < path.length) {
    const gap = gapTo(body, path, at);
    const isPassed = gap < 0.25 * radius || (gap < near && hasWayTo(body, path, at + 2));
    const canCut =
      smooth && graph !== "waypoints" && isInReach(level.walls, body.x, body.y, path, at + 2, radius, comfort);
    if (!isPassed && !canCut) break;
    at += 2;
  }
  return at;
}

/** The highest speed from which it can slow for the bends ahead, and stop `standOff` short of the end. */
export function speedAlong(body: Body, { path, request }: PathPlan, from: number, standOff: number): number {
  const braking = moverOf(body).braking(body) || 1;
  const swing = request.comfort - body.radius;
  let way = gapTo(body, path, from);
  let speed = Infinity;
  for (let at = from; at < from + 2 * FORESIGHT; at += 2) {
    if (at + 2 === path.length) return way <= standOff ? 0 : Math.min(speed, safeSpeed(braking, way - standOff, 0));
    // It must shed its speed across the new leg within the room that the path leaves it.
    const bend = Math.sqrt(2 * braking * swing) / clamp(at === 0 ? 1 : sharpnessAt(path, at), 1e-3, 1.4);
    speed = Math.min(speed, Math.sqrt(bend * bend + (way > 0 ? 2 * braking * way : 0)));
    way += legAfter(path, at);
  }
  return speed;
}

/** Towards a place, but not into a wall. */
export function velocityBeside(body: Body, aim: Readonly<Vector>, speed: number, result: Vector): Vector {
  velocityTowards(body, aim, speed, result);
  const isNear = body.world.level.walls.nearest(body.x, body.y, body.radius * WALL_GAP + 0.1 * speed, wall);
  if (isNear) slideAlong(wall, body, body.radius * WALL_GAP, result);
  return result;
}

/** With no path yet: the speed at which it can head for a place and still stop short of the first wall. */
export function speedUntilWall(body: Body, aim: Readonly<Vector>, comfort: number): number {
  const { walls } = body.world.level;
  const gap = length(aim.x - body.x, aim.y - body.y);
  const width = 0.99 * roomAt(walls, body.x, body.y, comfort);
  for (let share = 1; share * gap > 0.2 * body.radius; share *= 0.7) {
    const isClear = walls.isClear(
      body.x,
      body.y,
      body.x + (aim.x - body.x) * share,
      body.y + (aim.y - body.y) * share,
      width,
    );
    if (isClear) return safeSpeed(moverOf(body).braking(body) || 1, share * gap, 0);
  }
  return 0;
}
