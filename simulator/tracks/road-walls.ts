import { distanceToSegment, lerp, nearestShare } from "../../runtime/maths.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { beside, between, gapBetween, type Road, rounded, type Section } from "./road.ts";

/** In metres. An edge counts as on a road only this far in, so that no road swallows its own edge. */
const INSET = 0.25;
/** Ends this near are joined: they are left where the inside of a tight bend folds over itself. */
const JOIN = 2.5;
/** How far a wall may stray from the edge to save points. */
const STRAY = 0.06;
const MOST_POINTS_SKIPPED = 40;

type Piece = [from: Section, to: Section];

function covers([from, to]: Piece, [x, y]: Point): boolean {
  const [[ax, ay], [bx, by]] = [from.at, to.at];
  const side = (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 0 ? "left" : "right";
  const share = nearestShare(x, y, ax, ay, bx, by);
  // Past its ends a piece has no sides, so there its narrower one counts.
  const end = share === 0 ? from : to;
  const width = share > 0 && share < 1 ? lerp(from[side], to[side], share) : Math.min(end.left, end.right);
  return distanceToSegment(x, y, ax, ay, bx, by) < width - INSET;
}

/** Tells whether a point lies on any of the roads. */
function surfaceOf(roads: readonly Road[]): (point: Point) => boolean {
  const pieces = roads.flatMap(({ sections, looped }) =>
    sections.slice(looped ? 0 : 1).map((to, i): Piece => [sections.at(looped ? i - 1 : i)!, to]),
  );
  const size = pieces.reduce((most, [a, b]) => Math.max(most, Math.max(a.left, a.right) + gapBetween(a.at, b.at)), 1);
  const cellOf = (x: number, y: number) => `${Math.floor(x / size)} ${Math.floor(y / size)}`;
  const cells = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const [x, y] = piece[0].at;
    for (const cell of [-size, 0, size].flatMap((dx) => [-size, 0, size].map((dy) => cellOf(x + dx, y + dy)))) {
      if (!cells.get(cell)?.push(piece)) cells.set(cell, [piece]);
    }
  }
  return (point) => cells.get(cellOf(...point))?.some((piece) => covers(piece, point)) ?? false;
}

/** The stretches of an edge that lie on no road, cut where they meet one. */
function stretchesOf(edge: readonly Point[], isOnRoad: (point: Point) => boolean): Point[][] {
  function cut(off: Point, on: Point, halvings = 8): Point {
    const middle = between(off, on, 0.5);
    if (halvings === 0) return middle;
    return isOnRoad(middle) ? cut(off, middle, halvings - 1) : cut(middle, on, halvings - 1);
  }
  const covered = edge.map(isOnRoad);
  const stretches: Point[][] = [];
  for (const [i, point] of edge.entries()) {
    if (covered[i]) {
      if (covered[i - 1] === false) stretches.at(-1)!.push(cut(edge[i - 1]!, point));
      continue;
    }
    if (covered[i - 1] !== false) {
      const start = i === 0 ? point : cut(point, edge[i - 1]!);
      const end = stretches.at(-1)?.at(-1);
      if (!end || gapBetween(end, start) > JOIN) stretches.push([]);
      stretches.at(-1)!.push(start);
    }
    stretches.at(-1)!.push(point);
  }
  return stretches;
}

function thinned(points: readonly Point[]): Point[] {
  const kept = [points[0]!];
  for (let from = 0, to = 2; to < points.length; to++) {
    const strays = ([x, y]: Point) => distanceToSegment(x, y, ...points[from]!, ...points[to]!) > STRAY;
    if (to - from <= MOST_POINTS_SKIPPED && !points.slice(from + 1, to).some(strays)) continue;
    from = to - 1;
    kept.push(points[from]!);
  }
  return [...kept, points.at(-1)!].map(rounded);
}

/** Lines along both edges of each road, open wherever roads cross or meet. The roads must be `refined`. */
export function wallsAlong(roads: readonly Road[]): Point[][] {
  const isOnRoad = surfaceOf(roads);
  const edges = roads.flatMap((road) =>
    [
      road.sections.map(({ left }, i) => beside(road, i, left)),
      road.sections.map(({ right }, i) => beside(road, i, -right)),
    ].map((edge) => (road.looped ? [...edge, edge[0]!] : edge)),
  );
  return edges.flatMap((edge) => stretchesOf(edge, isOnRoad)).map(thinned);
}
