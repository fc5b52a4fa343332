import { RouteLine } from "../../runtime/car.ts";
import { length, lerp, nearestShare } from "../../runtime/maths.ts";
import { sampleRoute } from "../../runtime/navigation.ts";
import type { LevelMap } from "../../runtime/world.ts";
import type { LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import type { LevelReview } from "../bodies/common/kit.ts";

type Route = LevelObjectOf<"route">;
type Stretch = readonly [from: Point, to: Point];

/** Where a road is tried for a way past a wall, as shares of its width from the middle. */
const LANES = [0, -0.1, 0.1, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4];

function stretchesOf(route: Route): Stretch[] {
  const points = sampleRoute(route.points, route);
  const ends = route.looped || points.length === 1 ? [...points.slice(1), points[0]!] : points.slice(1);
  return ends.map((end, i) => [points[i]!, end]);
}

/** The first place on a stretch that is in or at a wall. */
function blockedAt(map: LevelMap, [[ax, ay], [bx, by]]: Stretch): Point | undefined {
  const share = map.walls.freeShare(ax, ay, bx, by);
  return share < 1 ? [lerp(ax, bx, share), lerp(ay, by, share)] : undefined;
}

/** Cars go round an obstacle on a road, so only a wall across all its lanes counts. */
function roadBlockedAt(map: LevelMap, route: Route, width: number): Point | undefined {
  const line = new RouteLine(sampleRoute(route.points, route), route.looped ?? false);
  const pointAt = (step: number, lane: number): Point => {
    const { x, y } = line.locate(step * line.step, lane * width, { x: 0, y: 0 });
    return [x, y];
  };
  // For each lane, the step at which it last met a wall. A wall that lies aslant meets them at different steps.
  const metAt = LANES.map(() => -Infinity);
  for (let step = 0; step < (line.looped ? line.count : line.count - 1); step++) {
    for (const [i, lane] of LANES.entries()) {
      if (blockedAt(map, [pointAt(step, lane), pointAt(step + 1, lane)])) metAt[i] = step;
    }
    if (metAt.every((met) => (step - met) * line.step <= width)) return pointAt(metAt[0]!, 0);
  }
  return undefined;
}

function wallOn(map: LevelMap, route: Route): Point | undefined {
  const { points, width = 0 } = route;
  if (points.every(([x, y]) => map.isSolid(x, y))) return points[0];
  const met = stretchesOf(route)
    .map((stretch) => blockedAt(map, stretch))
    .find(Boolean);
  return met && width > 0 ? roadBlockedAt(map, route, width) : met;
}

function checkWalls({ map, warn }: LevelReview, route: Route): void {
  const place = wallOn(map, route);
  if (!place) return;
  const [x, y] = place;
  const { left, right, bottom, top } = map.box;
  const isAtEdge = Math.min(x - left, right - x, y - bottom, top - y) < 0.01;
  const fault = isAtEdge ? "leaves the level's bounds" : "goes through a wall";
  warn(route, `The route "${nameOfObject(route)}" ${fault} at (${Math.round(x)}, ${Math.round(y)}).`, "points");
}

function metresTo([x, y]: Point, stretches: readonly Stretch[]): number {
  return stretches.reduce((least, [[ax, ay], [bx, by]]) => {
    const share = nearestShare(x, y, ax, ay, bx, by);
    return Math.min(least, length(lerp(ax, bx, share) - x, lerp(ay, by, share) - y));
  }, Infinity);
}

/** A control point works on any car that enters it, so the road's edge is near enough. A checkpoint must reach the middle. */
function checkReach({ map, warn }: LevelReview): void {
  const routes = map.all("route").map((route) => ({ route, stretches: stretchesOf(route) }));
  for (const object of [...map.all("control-point"), ...map.all("checkpoint")]) {
    const isControl = object.type === "control-point";
    const { at, radius = isControl ? 8 : 10 } = object;
    const [nearest] = routes
      .filter(({ route }) => isControl || route.branchOf === undefined)
      .map(({ route, stretches }) => ({
        route,
        gap: metresTo(at, stretches) - (isControl ? (route.width ?? 0) / 2 : 0),
      }))
      .sort((a, b) => a.gap - b.gap);
    if (!nearest || nearest.gap <= radius) continue;
    const what = `The ${isControl ? "control point" : "checkpoint"} "${nameOfObject(object)}"`;
    const where = `${nearest.gap.toFixed(1)} m from the route "${nameOfObject(nearest.route)}"`;
    const effect = isControl ? "no car on the route passes it" : "it does not count";
    warn(object, `${what} is ${where}, beyond its radius of ${radius} m, so ${effect}.`, "at");
  }
}

/** Routes that cannot be followed, and points that no route passes. Doors count as open. */
export function checkRoutes(review: LevelReview): void {
  for (const route of review.map.all("route")) checkWalls(review, route);
  checkReach(review);
}
