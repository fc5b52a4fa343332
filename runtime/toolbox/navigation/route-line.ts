import type { Point } from "../../../schemas/formats/values.ts";
import { atan2 } from "../../maths/elementary.ts";
import { clamp, length, lerp, nearestShare, type Vector } from "../../maths/plane.ts";

const METRES_PER_STEP = 2;
const MOST_STEPS = 100_000;

/** How far along a line each of its points lies. */
export function distancesAlong(points: readonly Point[]): number[] {
  let total = 0;
  return points.map(([x, y], i) => {
    const [lastX, lastY] = points[i - 1] ?? [x, y];
    total += length(x - lastX, y - lastY);
    return total;
  });
}

/** A line in even steps, so that a place on it is one number: metres `along` it. Queries allocate nothing. */
export class RouteLine {
  readonly length: number;
  readonly step: number;
  readonly count: number;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The unit vector to the left at each step. */
  readonly leftXs: Float64Array;
  readonly leftYs: Float64Array;

  constructor(
    points: readonly Point[],
    readonly looped: boolean,
  ) {
    const corners = looped ? [...points, points[0]!] : [...points, points.at(-1)!];
    const distances = distancesAlong(corners);
    this.length = Math.max(distances.at(-1)!, 1e-6);
    const steps = clamp(Math.round(this.length / METRES_PER_STEP), 4, MOST_STEPS);
    this.step = this.length / steps;
    this.count = looped ? steps : steps + 1;
    this.xs = new Float64Array(this.count);
    this.ys = new Float64Array(this.count);
    for (let i = 0, to = 1; i < this.count; i++) {
      while (to < corners.length - 1 && distances[to]! < i * this.step) to++;
      const share = Math.min(1, (i * this.step - distances[to - 1]!) / (distances[to]! - distances[to - 1]! || 1));
      this.xs[i] = lerp(corners[to - 1]![0], corners[to]![0], share);
      this.ys[i] = lerp(corners[to - 1]![1], corners[to]![1], share);
    }
    const change = (values: Float64Array, i: number) => values[this.index(i + 1)]! - values[this.index(i - 1)]!;
    const span = (i: number) => length(change(this.xs, i), change(this.ys, i)) || 1;
    this.leftXs = this.xs.map((_, i) => -change(this.ys, i) / span(i));
    this.leftYs = this.xs.map((_, i) => change(this.xs, i) / span(i));
  }

  /** Any whole number as a step: round a loop, or held at the ends of an open line. */
  index(step: number): number {
    if (step >= 0 && step < this.count) return step | 0;
    return this.looped ? ((step % this.count) + this.count) % this.count : clamp(step, 0, this.count - 1);
  }

  wrap(along: number): number {
    return this.looped ? along - this.length * Math.floor(along / this.length) : clamp(along, 0, this.length);
  }

  /** From one place to another, the shorter way round. Negative if that is backwards. */
  gap(from: number, to: number): number {
    return this.looped ? this.wrap(to - from + this.length / 2) - this.length / 2 : to - from;
  }

  /** From one place forwards to another. Infinite if an open line has left it behind. */
  ahead(from: number, to: number): number {
    return this.looped ? this.wrap(to - from) : to >= from ? to - from : Infinity;
  }

  /** Between the steps of a table that has a value for each. */
  valueAt(table: Float64Array, along: number): number {
    const step = Math.floor(along / this.step);
    return lerp(table[this.index(step)]!, table[this.index(step + 1)]!, along / this.step - step);
  }

  /** Fills in `place` with the point `offset` metres to the left of the line. */
  locate(along: number, offset: number, place: Vector): Vector {
    place.x = this.valueAt(this.xs, along) + offset * this.valueAt(this.leftXs, along);
    place.y = this.valueAt(this.ys, along) + offset * this.valueAt(this.leftYs, along);
    return place;
  }

  headingAt(along: number): number {
    return atan2(-this.valueAt(this.leftXs, along), this.valueAt(this.leftYs, along));
  }

  /** How far a point lies to the left of the line at that place. */
  offsetOf({ x, y }: Readonly<Vector>, along: number): number {
    return (
      (x - this.valueAt(this.xs, along)) * this.valueAt(this.leftXs, along) +
      (y - this.valueAt(this.ys, along)) * this.valueAt(this.leftYs, along)
    );
  }

  distanceTo({ x, y }: Readonly<Vector>, along: number): number {
    return length(x - this.valueAt(this.xs, along), y - this.valueAt(this.ys, along));
  }

  /** The place nearest to a point, within `reach` metres of `around`. A short reach is not misled where a line crosses itself. */
  nearest(point: Readonly<Vector>, around = this.length / 2, reach = this.length / 2): number {
    return this.wrap(this.nearestBetween(point, around - reach, around + reach));
  }

  /** @internal Like `nearest`, for one who was last at `before`. It is never behind that. */
  onwards(point: Readonly<Vector>, before: number, reach: number): number {
    return this.wrap(Math.max(before, this.nearestBetween(point, before, before + reach)));
  }

  /** @internal Like `onwards`, but one who is pushed back along its own stretch takes that up again. It never jumps to an earlier one. */
  onwardsOrPushedBack(point: Readonly<Vector>, before: number, reach: number): number {
    const along = this.nearestBetween(point, before - reach, before + reach);
    if (along >= before - this.step) return this.wrap(along);
    const slides = this.distanceTo(point, (along + before) / 2) < this.distanceTo(point, before);
    return slides ? this.wrap(along) : this.onwards(point, before, reach);
  }

  /** @internal The nearest place on the first stretch that comes within `metres` of a point; -1 if none does. */
  firstWithin(point: Readonly<Vector>, metres: number): number {
    let best = -1;
    let least = metres;
    for (let i = 0; i < this.count - 1; i++) {
      const along = (i + this.shareNearest(point, i)) * this.step;
      const away = this.distanceTo(point, along);
      if (away > metres && best >= 0) break;
      if (away >= least) continue;
      least = away;
      best = along;
    }
    return Math.min(best, this.length);
  }

  /** @internal Among the steps that `first` and `last` touch. The result is not wrapped. */
  nearestBetween(point: Readonly<Vector>, first: number, last: number): number {
    const { xs, ys, step } = this;
    let best = (first + last) / 2;
    let least = Infinity;
    for (let i = Math.floor(first / step); i * step <= last; i++) {
      const from = this.index(i);
      const to = this.index(i + 1);
      const share = this.shareNearest(point, i);
      const away = length(lerp(xs[from]!, xs[to]!, share) - point.x, lerp(ys[from]!, ys[to]!, share) - point.y);
      if (away >= least) continue;
      least = away;
      best = (i + share) * step;
    }
    return best;
  }

  private shareNearest({ x, y }: Readonly<Vector>, step: number): number {
    const { xs, ys } = this;
    const from = this.index(step);
    const to = this.index(step + 1);
    return nearestShare(x, y, xs[from]!, ys[from]!, xs[to]!, ys[to]!);
  }
}
