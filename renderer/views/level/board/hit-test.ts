import type { Point } from "../../../../schemas/formats/values.ts";
import {
  type Box,
  boxAround,
  distance,
  distanceToSegment,
  isInBox,
  isInPolygon,
  segmentsOf,
} from "../../../model/world/canvas/geometry.ts";
import type { Item } from "./types.ts";

const PIXELS_FROM_POINT = 11;
const PIXELS_FROM_LINE = 6;

/** The nearest within `reach` metres. Of equals the last, which is drawn on top. */
export function nearest<Thing>(
  things: readonly Thing[],
  gapTo: (thing: Thing) => number,
  reach: number,
): Thing | undefined {
  let best: Thing | undefined;
  let least = reach;
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap <= least) [best, least] = [thing, gap];
  }
  return best;
}

export function gapToLine(place: Point, { points, closed }: Item["outline"]): number {
  return segmentsOf(points, closed).reduce((least, each) => Math.min(least, distanceToSegment(place, each)), Infinity);
}

function areaOf({ outline }: Item): number {
  const { min, max } = boxAround(outline.points);
  return (max[0] - min[0]) * (max[1] - min[1]);
}

/** Points come before lines, and lines before areas, the smallest first: so nothing is out of reach under another. */
export function itemAt(items: readonly Item[], place: Point, px: number): Item | undefined {
  const gapToPoint = ({ outline: { points } }: Item) =>
    points.length === 1 && points[0] ? distance(place, points[0]) : Infinity;
  const covers = ({ outline, reach }: Item) =>
    outline.filled ? isInPolygon(place, outline.points) : !!reach && gapToLine(place, outline) <= reach;
  return (
    nearest(items, gapToPoint, PIXELS_FROM_POINT * px) ??
    nearest(items, (item) => gapToLine(place, item.outline), PIXELS_FROM_LINE * px) ??
    nearest(items.filter(covers), areaOf, Infinity)
  );
}

/** Those that lie wholly inside, so that a box drawn in a cave does not take the cave. */
export function itemsIn(items: readonly Item[], box: Box): Item[] {
  return items.filter(({ outline }) => outline.points.every((point) => isInBox(point, box)));
}
