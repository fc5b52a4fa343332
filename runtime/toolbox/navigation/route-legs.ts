import type { Point } from "../../../schemas/formats/values.ts";
import type { Vector } from "../../maths/plane.ts";
import { RouteLine } from "./route-line.ts";
import { turnaroundsOf } from "./turnarounds.ts";

/** The part of a route from one turnaround to the next. */
export interface Leg {
  line: RouteLine;
  /** Metres along the route. On a loop they count on past its length, up to the first turnaround again. */
  start: number;
  /** None at the end of an open route, and none if the route never turns back. */
  next: Leg | undefined;
}

/** A route cut wherever it turns back on itself, so that a follower can take one leg after another. Most have only one. */
export class RouteLegs {
  readonly length: number;
  private readonly legs: Leg[] = [];

  /** For `scales`, see `turnaroundsOf`. */
  constructor(
    points: readonly Point[],
    readonly looped: boolean,
    scales: readonly number[],
  ) {
    const { legs } = this;
    const turns = turnaroundsOf(points, looped, scales);
    const [first] = turns;
    if (!first) legs.push({ line: new RouteLine(points, looped), start: 0, next: undefined });
    else {
      const twice = [...points, ...points];
      const cuts = turns.map(({ index }) => index);
      const ends = looped ? [...cuts, first.index + points.length] : [0, ...cuts, points.length - 1];
      let start = looped ? first.along : 0;
      for (let i = 1; i < ends.length; i++) {
        const line = new RouteLine(twice.slice(ends[i - 1], ends[i]! + 1), false);
        legs.push({ line, start, next: undefined });
        start += line.length;
      }
      for (const [i, leg] of legs.entries()) leg.next = legs[i + 1] ?? (looped ? legs[0] : undefined);
    }
    this.length = legs.reduce((sum, { line }) => sum + line.length, 0);
  }

  /** A place on a loop before its first turnaround is the end of the last leg. */
  inOrder(along: number): number {
    return along < this.legs[0]!.start ? along + this.length : along;
  }

  legAt(along: number): Leg {
    const { legs } = this;
    let i = legs.length - 1;
    while (i > 0 && legs[i]!.start > along) i--;
    return legs[i]!;
  }

  /**
   * The nearest place, in metres along the route. Of stretches that are as near to within `slack`, it takes the earliest, so
   * that a route which ends where it began is not over at once.
   */
  join(place: Readonly<Vector>, slack: number): number {
    const { legs } = this;
    if (legs[0]!.line.looped) return legs[0]!.line.nearest(place);
    let least = Infinity;
    for (const { line } of legs) least = Math.min(least, line.distanceTo(place, line.nearest(place)));
    for (const { line, start } of legs) {
      const along = line.firstWithin(place, least + slack);
      // The very end of a leg counts as the start of the next.
      if (along >= 0) return start + along;
    }
    return legs[0]!.start;
  }
}
