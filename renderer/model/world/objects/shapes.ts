import type { z } from "zod";
import { sampleRoute } from "../../../../runtime/navigation.ts";
import type { Level } from "../../../../schemas/formats/level.ts";
import {
  type LevelObject,
  type LevelObjectType,
  levelObjectSchema,
} from "../../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { readLink } from "../../../../schemas/waypoint-links.ts";
import { add, type Box, boxAround, centreOf, cornersOf, type Segment } from "../canvas/geometry.ts";

/** A level object with its defaults filled in. */
export type Shape<Type extends LevelObjectType = LevelObjectType> = Extract<
  z.output<typeof levelObjectSchema>,
  { type: Type }
>;

/** Where an object lies: one point, a line, or the edge of an area. */
export interface Outline {
  points: Point[];
  closed: boolean;
  /** Its inside counts as part of it. */
  filled: boolean;
}

// Documents are immutable and an edit keeps the objects that it did not touch, so results can hang on identity.
export function remembered<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

const filledIn = remembered((object: LevelObject) => levelObjectSchema.safeParse(object).data);

export const shapesOf = remembered((level: Level): Shape[] =>
  (level.objects ?? []).flatMap((object) => filledIn(object) ?? []),
);

export function ofType<Type extends LevelObjectType>(shapes: readonly Shape[], type: Type): Shape<Type>[] {
  return shapes.filter((shape): shape is Shape<Type> => shape.type === type);
}

export const boundsOf = (level: Level): Box => boxAround([level.bounds.min, level.bounds.max]);

/** The points that a designer placed, if it lies along several. Unknown fields are kept, so only the type can tell. */
export function verticesOf(object: LevelObject): Point[] | undefined {
  switch (object.type) {
    case "wall":
    case "door":
    case "platform":
    case "terrain":
    case "route":
    case "zone":
    case "rail":
    case "railway":
      return object.points;
    default:
      return undefined;
  }
}

export function positionOf(object: LevelObject): Point | undefined {
  return verticesOf(object) ? undefined : (object.at as Point);
}

export function tileBox({ at, size, rows }: Shape<"tiles">): Box {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  return { min: at, max: add(at, [columns * size, Math.max(1, rows.length) * size]) };
}

export const pointOutline = (at: Point): Outline => ({ points: [at], closed: false, filled: false });

export const outlineOf = remembered((shape: Shape): Outline => {
  const line = (points: Point[], closed = false) => ({ points, closed, filled: false });
  const area = (points: Point[]) => ({ points, closed: true, filled: true });
  switch (shape.type) {
    case "wall":
      return shape.closed && shape.points.length > 2 ? area(shape.points) : line(shape.points);
    case "zone":
      return area(shape.points);
    case "tiles":
      return area(cornersOf(tileBox(shape)));
    case "route":
      return line(sampleRoute(shape.points, shape), shape.looped);
    case "airstrip":
      return line([add(shape.at, [-shape.length / 2, 0]), add(shape.at, [shape.length / 2, 0])]);
    case "door":
    case "platform":
    case "terrain":
    case "rail":
    case "railway":
      return line(shape.points);
    default:
      return pointOutline(shape.at);
  }
});

/** Where its name and its marks go. */
export function anchorOf(shape: Shape): Point {
  const { points, filled } = outlineOf(shape);
  const along = filled || points.length < 3 ? undefined : points[Math.floor(points.length / 2)];
  return along ?? centreOf(boxAround(points));
}

export interface Link {
  ids: [string, string];
  segment: Segment;
  /** It leads only from the first to the second. */
  oneWay: boolean;
  cost: number;
}

/** Each link between waypoints once, whichever end lists it. */
export function linksOf(shapes: readonly Shape[]): Link[] {
  const waypoints = new Map(ofType(shapes, "waypoint").map((waypoint) => [waypoint.id, waypoint]));
  return [...waypoints.values()].flatMap((from) =>
    from.links.map(readLink).flatMap(({ to: id, oneWay, cost }): Link[] => {
      const to = waypoints.get(id);
      const isListedBack = to?.links.some((link) => readLink(link).to === from.id);
      if (!to || (isListedBack && to.id <= from.id)) return [];
      return [{ ids: [from.id, to.id], segment: [from.at, to.at], oneWay: oneWay && !isListedBack, cost }];
    }),
  );
}
