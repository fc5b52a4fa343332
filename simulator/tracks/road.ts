import { distancesAlong } from "../../runtime/car.ts";
import { length, lerp } from "../../runtime/maths.ts";
import { sampleRoute } from "../../runtime/navigation.ts";
import type { Point } from "../../schemas/formats/values.ts";

/** A point on a road's line, and the metres from it to each edge. */
export interface Section {
  at: Point;
  left: number;
  right: number;
}

export interface Road {
  sections: Section[];
  looped: boolean;
}

const LONGEST_STEP = 3;

export function rounded([x, y]: Point): Point {
  return [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];
}

export function gapBetween(a: Point, b: Point): number {
  return length(a[0] - b[0], a[1] - b[1]);
}

export function between(a: Point, b: Point, share: number): Point {
  return [lerp(a[0], b[0], share), lerp(a[1], b[1], share)];
}

/** The point `metres` to the left of a section. */
export function beside({ sections, looped }: Road, index: number, metres: number): Point {
  const { at } = sections[index]!;
  const pointAt = (i: number) => (looped ? sections.at(i % sections.length) : sections[i])?.at ?? at;
  const [before, after] = [pointAt(index - 1), pointAt(index + 1)];
  const scale = metres / (gapBetween(before, after) || 1);
  return [at[0] - (after[1] - before[1]) * scale, at[1] + (after[0] - before[0]) * scale];
}

function inShortSteps(points: Point[]): Point[] {
  return points.flatMap((point, i) => {
    const next = points[i + 1] ?? point;
    const count = Math.ceil(gapBetween(point, next) / LONGEST_STEP);
    return [point, ...Array.from({ length: count - 1 }, (_, step) => between(point, next, (step + 1) / count))];
  });
}

/** The same road in short steps along the curve that a route through its points follows. */
export function refined({ sections, looped }: Road, smooth = true): Road {
  const given = new Map(sections.map((section) => [section.at, section]));
  const curve = sampleRoute([...given.keys()], { looped, smooth });
  const points = inShortSteps(looped ? [...curve, curve[0]!] : curve);
  const distances = distancesAlong(points);
  const knots = points.flatMap((point, i) => (given.has(point) ? i : []));
  const steps = knots.slice(1).flatMap((to, knot) => {
    const from = knots[knot]!;
    const [a, b] = [given.get(points[from]!)!, given.get(points[to]!)!];
    return points.slice(from, to).map((at, i) => {
      const share = (distances[from + i]! - distances[from]!) / (distances[to]! - distances[from]! || 1);
      return { at, left: lerp(a.left, b.left, share), right: lerp(a.right, b.right, share) };
    });
  });
  return { looped, sections: looped ? steps : [...steps, given.get(points.at(-1)!)!] };
}
