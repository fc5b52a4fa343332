import type { Point } from "../../../schemas/formats/values.ts";
import { clamp, length, lerp } from "../../maths/plane.ts";
import { distancesAlong } from "./route-line.ts";

/** The ways in and out count as one track while they part by less than this for each metre: about 6°. */
const PARTING = 0.1;

/** A point at which a line turns back on itself. */
export interface Turnaround {
  /** Its place among the line's points. */
  index: number;
  /** Metres from the line's start. */
  along: number;
}

function pointAt(corners: readonly Point[], distances: readonly number[], along: number): Point {
  let [low, high] = [0, corners.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (distances[middle]! <= along) low = middle;
    else high = middle;
  }
  const share = clamp((along - distances[low]!) / (distances[high]! - distances[low]! || 1), 0, 1);
  return [lerp(corners[low]![0], corners[high]![0], share), lerp(corners[low]![1], corners[high]![1], share)];
}

/**
 * Where a line retraces itself, in order. There the nearest place on the line says nothing of which way to go.
 * What is a bend to a walker is a dead end to a plane, so each of `scales` is a distance to look along the line, both ways.
 */
export function turnaroundsOf(points: readonly Point[], looped: boolean, scales: readonly number[]): Turnaround[] {
  const corners = looped ? [...points, points[0]!] : points;
  const distances = distancesAlong(corners);
  const total = distances.at(-1)!;
  const at = (along: number) => pointAt(corners, distances, looped ? (along + total) % total : along);
  const apart = (a: number, b: number) => Math.min(Math.abs(a - b), looped ? total - Math.abs(a - b) : Infinity);
  const found: Turnaround[] = [];
  for (const scale of scales) {
    const candidates = points.flatMap((_, index) => {
      const along = distances[index]!;
      const reach = looped ? Math.min(scale, total / 4) : Math.min(scale, along, total - along);
      const [before, after] = [at(along - reach), at(along + reach)];
      const parting = length(before[0] - after[0], before[1] - after[1]) / reach;
      return reach > 0 && parting < PARTING ? { index, along, reach, parting } : [];
    });
    // The points next to a turnaround can pass for it too, so the sharpest goes first.
    for (const { index, along, reach } of candidates.sort((a, b) => a.parting - b.parting)) {
      if (found.every((other) => apart(other.along, along) >= reach / 2)) found.push({ index, along });
    }
  }
  return found.sort((a, b) => a.index - b.index);
}
