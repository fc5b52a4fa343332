import { clamp, length } from "../../maths/plane.ts";
import type { RouteLine } from "./route-line.ts";

/** Long strides first: they settle the sweep of a bend, which short ones would take thousands of rounds to do. */
const STRIDES = [8, 4, 2, 1];
const ROUNDS = 70;
/** At 0.5 a point would match its neighbours at once, but it moves them too, and the line could start to ripple. */
const EAGERNESS = 0.4;
/** Steps to each side over which a bend is measured. */
const BEND_SPAN = 2;

/** 1 / the radius of the circle through three points; positive for a left turn. */
function bendThrough(xs: Float64Array, ys: Float64Array, a: number, b: number, c: number): number {
  const inX = xs[b]! - xs[a]!;
  const inY = ys[b]! - ys[a]!;
  const outX = xs[c]! - xs[b]!;
  const outY = ys[c]! - ys[b]!;
  const sides = length(inX, inY) * length(outX, outY) * length(inX + outX, inY + outY);
  return sides > 0 ? (2 * (inX * outY - inY * outX)) / sides : 0;
}

/** For each step, how far left of the middle the least bent way lies, within `room` to either side. */
export function racingOffsets(line: RouteLine, room: Float64Array): Float64Array {
  const { count, leftXs, leftYs } = line;
  const offsets = new Float64Array(count);
  const xs = line.xs.slice();
  const ys = line.ys.slice();
  for (const stride of STRIDES.filter((each) => each * 10 < count)) {
    const fixed = line.looped ? 0 : 2 * stride;
    const neighbours = (by: number) => Int32Array.from(offsets, (_, i) => line.index(i + by * stride));
    const [a, b, c, d] = [neighbours(-2), neighbours(-1), neighbours(1), neighbours(2)];
    for (let round = 0; round < ROUNDS; round++) {
      for (let i = fixed; i < count - fixed; i++) {
        // Each point moves aside until it bends as much as its neighbours do, which evens a corner out into an arc.
        const before = length(xs[i]! - xs[b[i]!]!, ys[i]! - ys[b[i]!]!);
        const after = length(xs[i]! - xs[c[i]!]!, ys[i]! - ys[c[i]!]!);
        const wanted = (bendThrough(xs, ys, a[i]!, b[i]!, i) + bendThrough(xs, ys, i, c[i]!, d[i]!)) / 2;
        const excess = bendThrough(xs, ys, b[i]!, i, c[i]!) - wanted;
        const offset = clamp(offsets[i]! + excess * before * after * EAGERNESS, -room[i]!, room[i]!);
        offsets[i] = offset;
        xs[i] = line.xs[i]! + offset * leftXs[i]!;
        ys[i] = line.ys[i]! + offset * leftYs[i]!;
      }
    }
  }
  return offsets;
}

/** For each step, 1 / the radius of the bend, on the middle line or at these offsets from it. */
export function bendsOf(line: RouteLine, offsets?: Float64Array): Float64Array {
  const xs = line.xs.map((x, i) => x + (offsets?.[i] ?? 0) * line.leftXs[i]!);
  const ys = line.ys.map((y, i) => y + (offsets?.[i] ?? 0) * line.leftYs[i]!);
  return xs.map((x, i) => {
    const [before, after] = [line.index(i - BEND_SPAN), line.index(i + BEND_SPAN)];
    const [inX, inY, outX, outY] = [x - xs[before]!, ys[i]! - ys[before]!, xs[after]! - x, ys[after]! - ys[i]!];
    const [coming, going] = [length(inX, inY), length(outX, outY)];
    if (coming === 0 || going === 0) return 0;
    // The change of direction for each metre, which stays large even where a line doubles back on itself.
    return length(outX / going - inX / coming, outY / going - inY / coming) / ((coming + going) / 2);
  });
}
