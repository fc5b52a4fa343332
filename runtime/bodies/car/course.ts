import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { wrapDegrees } from "../../maths/plane.ts";
import { distancesAlong, type RouteLine } from "../../toolbox/navigation/route-line.ts";
import { sampleRoute } from "../../toolbox/navigation/smooth-route.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";
import { Way } from "./way.ts";

type Route = LevelObjectOf<"route">;

/** A course with no checkpoints gets one this often, in metres, and this wide. */
const GATE_SPACING = 100;
const GATE_RADIUS = 30;

export interface Gate {
  x: number;
  y: number;
  radius: number;
  /** On the main road. */
  along: number;
}

export interface Branch {
  route: Route;
  way: Way;
  /** Where it leaves the main road, and how much of that it skips. */
  fork: number;
  skipped: number;
  /** Where it starts on its own way, and how long it is. */
  start: number;
  length: number;
}

/** The place on a line of something that stands on it. Where two stretches are as near, its heading decides. */
export function placeOn(line: RouteLine, x: number, y: number, heading: number): number {
  const point = { x, y };
  const turnAt = (along: number) => Math.abs(wrapDegrees(line.headingAt(along) - heading));
  let best = line.nearest(point);
  const reach = line.distanceTo(point, best) + 4;
  for (let along = 0; along < line.length; along += line.step) {
    if (line.distanceTo(point, along) < reach && turnAt(along) < turnAt(best) - 30) best = along;
  }
  return line.nearest(point, best, 8);
}

function stretchOf(line: RouteLine, from: number, metres: number): Point[] {
  return Array.from({ length: Math.max(0, Math.ceil(metres / line.step) - 1) }, (_, i) => {
    const { x, y } = line.locate(from + (i + 1) * line.step, 0, { x: 0, y: 0 });
    return [x, y];
  });
}

function branchOf(level: LevelMap, main: Route, line: RouteLine, route: Route): Branch[] {
  const points = sampleRoute(route.points, { smooth: route.smooth });
  const nearestTo = ([x, y]: Point) => line.nearest({ x, y });
  const [fork, join] = [nearestTo(points[0]!), nearestTo(points.at(-1)!)];
  const skipped = line.ahead(fork, join);
  const length = distancesAlong(points).at(-1)!;
  if (skipped === Infinity || length === 0) return [];
  const start = line.looped ? 0 : fork;
  const rest = line.length - (line.looped ? skipped : join);
  const whole = [...stretchOf(line, 0, start), ...points, ...stretchOf(line, join, rest)];
  const widthAt = (along: number) => (along >= start && along <= start + length ? route : main).width ?? 0;
  return [{ route, way: new Way(level, whole, line.looped, widthAt), fork, skipped, start, length }];
}

function gatesOf(level: LevelMap, line: RouteLine): Gate[] {
  const placed = level
    .all("checkpoint")
    .map(({ at: [x, y], heading = 0, radius = 10 }) => ({ x, y, radius, along: placeOn(line, x, y, heading) }))
    .filter((gate) => line.distanceTo(gate, gate.along) <= gate.radius);
  const finish = line.looped ? (placed[0]?.along ?? 0) : 0;
  if (placed.length > 1) return placed.sort((a, b) => line.ahead(finish, a.along) - line.ahead(finish, b.along));
  const count = Math.max(3, Math.round(line.length / GATE_SPACING));
  return Array.from({ length: count }, (_, i) => {
    const along = line.wrap(finish + (i * line.length) / count);
    return { ...line.locate(along, 0, { x: 0, y: 0 }), radius: GATE_RADIUS, along };
  });
}

/** A route made ready to race on. */
export interface Course {
  route: Route;
  main: Way;
  branches: readonly Branch[];
  /** In driving order, from the finish line. */
  gates: readonly Gate[];
}

function courseOf(level: LevelMap, route: Route): Course {
  const main = new Way(level, sampleRoute(route.points, route), route.looped ?? false, () => route.width ?? 0);
  const branches = level
    .all("route")
    .filter((other) => other.branchOf !== undefined && level.named("route", other.branchOf) === route)
    .flatMap((other) => branchOf(level, route, main.line, other));
  return { route, main, branches, gates: gatesOf(level, main.line) };
}

const courses = new WeakMap<LevelMap, Course[]>();

/** One for each route that is no branch. They never change, so runs of the same level share them. */
export function coursesOf(level: LevelMap): readonly Course[] {
  return courses.get(level) ?? prepare(level);
}

function prepare(level: LevelMap): Course[] {
  const made = level.all("route").flatMap((route) => (route.branchOf === undefined ? courseOf(level, route) : []));
  courses.set(level, made);
  return made;
}
