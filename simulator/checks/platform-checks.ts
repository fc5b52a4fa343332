import { distanceToSegment } from "../../runtime/maths.ts";
import { type Foothold, STEEPEST, Ways } from "../../runtime/platformer.ts";
import { type LevelMap, solidOf } from "../../runtime/world.ts";
import type { LevelObject, LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import type { LevelReview } from "../bodies/common/kit.ts";
import type { Jumper } from "./jumpers.ts";

/** In radii. A narrower top, such as that of a post or a spike, is no platform. */
const LEAST_WIDTH = 2;

/** The middle of each stretch of ground that it cannot get to, though nothing walls it off as it does a roof. */
function placesOutOfReach(map: LevelMap, { limits, starts }: Jumper): Foothold[] {
  const ways = Ways.of(map, limits);
  const { all, spacing, radius } = ways.footholds;
  const origins = starts.flatMap((start) => ways.footholdUnder(start) ?? []);
  const reached = new Set([...ways.reachableFrom(origins)].map(({ surface }) => surface));
  const missed = new Map<number, Foothold[]>();
  for (const foothold of all) {
    if (reached.has(foothold.surface) || foothold.overhangs) continue;
    if (!missed.has(foothold.surface)) missed.set(foothold.surface, []);
    missed.get(foothold.surface)!.push(foothold);
  }
  return [...missed.values()]
    .filter(({ length }) => length * spacing >= LEAST_WIDTH * radius)
    .map((stretch) => stretch.toSorted((a, b) => a.x - b.x)[stretch.length >> 1]!)
    .filter((middle) => origins.some((origin) => map.pathsFor(radius).canReach(origin, middle)));
}

function linesOf({ points }: LevelObjectOf<"platform">) {
  return points.slice(1).map((end, i) => [...points[i]!, ...end] as const);
}

function distanceToObject(object: LevelObject, map: LevelMap, x: number, y: number): number {
  const lines = object.type === "platform" ? linesOf(object) : (solidOf(object, map.box)?.outline ?? []);
  return lines.reduce((least, line) => Math.min(least, distanceToSegment(x, y, ...line)), Infinity);
}

/** Nothing for the floor of the level itself. */
function objectUnder({ level, map }: LevelReview, { x, y }: Foothold, radius: number): LevelObject | undefined {
  const [nearest] = (level.objects ?? [])
    .map((object) => ({ object, gap: distanceToObject(object, map, x, y - radius) }))
    .filter(({ gap }) => gap < radius)
    .sort((a, b) => a.gap - b.gap);
  return nearest?.object;
}

function inWords(object: LevelObject, places: readonly Foothold[], radius: number): string {
  const name = `"${nameOfObject(object)}"`;
  if (object.type === "platform") return `the platform ${name}`;
  const { x, y } = places[0]!;
  const others = places.length > 1 ? `, and ${places.length - 1} more of its ledges,` : "";
  return `the ledge of ${name} at (${Math.round(x)}, ${Math.round(y - radius)})${others}`;
}

function checkSlopes({ map, warn }: LevelReview): void {
  for (const platform of map.all("platform")) {
    if (linesOf(platform).some(([ax, ay, bx, by]) => Math.abs(by - ay) > STEEPEST * Math.abs(bx - ax)))
      warn(platform, `The platform "${nameOfObject(platform)}" is steeper than 50°, so nothing can stand on it.`);
  }
}

/** Platforms that a player, or an agent that finds its own way, can get to from none of its starts. */
export function checkPlatforms(review: LevelReview, jumpers: readonly Jumper[]): void {
  checkSlopes(review);
  for (const jumper of jumpers.filter(({ roams }) => roams)) {
    const { radius, jumpHeight, topSpeed } = jumper.limits;
    const byObject = new Map<LevelObject, Foothold[]>();
    for (const place of placesOutOfReach(review.map, jumper)) {
      const object = objectUnder(review, place, radius);
      if (object) byObject.set(object, [...(byObject.get(object) ?? []), place]);
    }
    for (const [object, places] of byObject) {
      const what = inWords(object, places, radius);
      review.warn(
        object,
        `"${jumper.agentType}" cannot reach ${what} with a jump of ${jumpHeight} m at ${topSpeed} m/s.`,
      );
    }
  }
}
