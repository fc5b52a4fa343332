import { RouteLine } from "../../runtime/car.ts";
import { clamp, wrapDegrees } from "../../runtime/maths.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { LevelObject, LevelObjectOf } from "../../schemas/formats/level-objects.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import { fingerprintOf, isAsMade, isFittingOf } from "./edited-fittings.ts";
import { gapBetween, type Road, refined, rounded } from "./road.ts";
import { wallsAlong } from "./road-walls.ts";

type Route = LevelObjectOf<"route">;

const CHECKPOINT_SPACING = 150;
const GRID_PLACES = 8;
/** In metres: between the places on the grid, and from the edge of a drawn road to its wall. */
const GRID_SPACING = 7;
const VERGE = 1;
const BOUNDS_MARGIN = 20;

function standingOn(line: RouteLine, along: number, offset: number): { at: Point; heading: number } {
  const { x, y } = line.locate(along, offset, { x: 0, y: 0 });
  return { at: rounded([x, y]), heading: Math.round(line.headingAt(along)) + 0 };
}

/** Walls, checkpoints and a starting grid, with ids that start with the route's. The first road is the main one. */
export function fittingsOf(route: Route, roads: readonly Road[]): LevelObject[] {
  const { sections, looped } = roads[0]!;
  const line = new RouteLine(
    sections.map(({ at }) => at),
    looped,
  );
  const idOf = (type: string, index: number) => `${route.id}-${type}-${index + 1}`;
  const walls = wallsAlong(roads).map((points, i): LevelObject => {
    return { id: idOf("wall", i), type: "wall", closed: false, points };
  });
  const places = clamp(Math.floor(line.length / 4 / GRID_SPACING), 1, GRID_PLACES);
  const startLine = looped ? 0 : (places + 1) * GRID_SPACING;
  const count = Math.max(4, Math.round(line.length / CHECKPOINT_SPACING));
  const checkpoints = Array.from({ length: count }, (_, i): LevelObject => {
    const place = standingOn(line, startLine + (i * (line.length - startLine)) / count, 0);
    const here = sections.reduce((a, b) => (gapBetween(a.at, place.at) <= gapBetween(b.at, place.at) ? a : b));
    return {
      id: idOf("checkpoint", i),
      type: "checkpoint",
      ...place,
      radius: Math.ceil(Math.max(here.left, here.right)),
    };
  });
  const aside = clamp((route.width ?? 0) / 2 - 2, 0, 2.5);
  const starts = Array.from({ length: places }, (_, i): LevelObject => {
    const place = standingOn(line, startLine - (i + 1) * GRID_SPACING, i % 2 ? -aside : aside);
    return { id: idOf("start", i), type: "start", ...place };
  });
  return [...walls, ...checkpoints, ...starts];
}

/** The least bounds that hold these objects with a margin, and the `former` bounds too. */
export function boundsAround(objects: readonly LevelObject[], former?: Level["bounds"]): Level["bounds"] {
  const points = objects.flatMap((object) => (object.points ?? []) as Point[]);
  const extreme = (axis: 0 | 1, sign: number, start = -sign * Infinity) =>
    sign * points.reduce((most, point) => Math.max(most, Math.ceil(sign * point[axis] + BOUNDS_MARGIN)), sign * start);
  return {
    ...former,
    min: [extreme(0, -1, former?.min[0]), extreme(1, -1, former?.min[1])],
    max: [extreme(0, 1, former?.max[0]), extreme(1, 1, former?.max[1])],
  };
}

function roadOf({ points, width = 0, looped = false, smooth }: Route): Road {
  const half = width / 2 + VERGE;
  return refined({ looped, sections: points.map(([x, y]) => ({ at: [x, y], left: half, right: half })) }, smooth);
}

/** The width that a bare route gets when it is made a race track. */
const USUAL_WIDTH = 12;

/**
 * Gives a drawn route and its branches walls, checkpoints and starts, in place of any that this made before.
 * The fittings whose ids are `spared` stay as they are, or stay deleted.
 */
export function makeRaceTrack(level: Level, route: Route, spared: readonly string[] = []): void {
  const objects = level.objects ?? [];
  const others = objects.filter(({ id }) => !isFittingOf(route.id, id));
  const isBranch = (object: LevelObject): object is Route =>
    object.type === "route" && (object.branchOf === route.id || object.branchOf === nameOfObject(route));
  const routes = [route, ...others.filter(isBranch)];
  for (const each of routes) each.width ||= USUAL_WIDTH;
  const roads = routes.map(roadOf);
  const fittings = fittingsOf(route, roads);
  const lines = roads.map(
    ({ sections, looped }) =>
      new RouteLine(
        sections.map(({ at }) => at),
        looped,
      ),
  );
  const isOnRoad = ([x, y]: readonly [number, number]) =>
    lines.some((line, index) => line.distanceTo({ x, y }, line.nearest({ x, y })) <= routes[index]!.width! / 2);
  // A car at a start off the road would be walled out.
  const kept = others.filter((object) => object.type !== "start" || isOnRoad(object.at));
  // Named as on an imported track, so that a scenario which names its starts fits any track.
  for (const [index, start] of fittings.filter(({ type }) => type === "start").entries()) {
    const name = `track-start-${index + 1}`;
    if (start.id !== name && !kept.some((object) => nameOfObject(object) === name)) start.name = name;
  }
  const before = level.editor?.fittings ?? {};
  const hasRecord = Object.keys(before).some((id) => isFittingOf(route.id, id));
  const edited = new Map(objects.filter(({ id }) => spared.includes(id)).map((object) => [object.id, object]));
  // A copy that the designer made of a fitting stands in for none, though a new fitting may want its id.
  for (const fitting of fittings) if (hasRecord && edited.has(fitting.id) && !before[fitting.id]) fitting.id += "-new";
  const placed = fittings.flatMap((made) => (spared.includes(made.id) ? (edited.get(made.id) ?? []) : made));
  // The grid goes first, so that it is taken before any start that the level had.
  level.objects = [...new Set([...placed, ...edited.values(), ...kept])];
  const ofOtherRoutes = Object.entries(before).filter(([id]) => !isFittingOf(route.id, id));
  const fingerprints = [...ofOtherRoutes, ...fittings.map((made) => [made.id, fingerprintOf(made)])];
  level.editor = { ...level.editor, fittings: Object.fromEntries(fingerprints) };
  level.bounds = boundsAround(fittings, level.bounds);
  level.look = "track";
}

/** After a route is reversed: turns round the starts and checkpoints on it that now face against it. */
export function faceAlong(level: Level, route: Route): void {
  const points = roadOf(route).sections.map(({ at }) => at);
  if (points.length < 2) return;
  const line = new RouteLine(points, route.looped ?? false);
  for (const object of level.objects ?? []) {
    if (object.type !== "start" && object.type !== "checkpoint") continue;
    const { heading = 0 } = object;
    const place = { x: object.at[0], y: object.at[1] };
    const along = line.nearest(place);
    const isAgainst = Math.abs(wrapDegrees(line.headingAt(along) - heading)) > 135;
    if (!isAgainst || line.distanceTo(place, along) > (route.width ?? 0) / 2) continue;
    const fingerprints = isAsMade(level, object) ? level.editor?.fittings : undefined;
    object.heading = wrapDegrees(heading + 180);
    if (fingerprints) fingerprints[object.id] = fingerprintOf(object);
  }
}
