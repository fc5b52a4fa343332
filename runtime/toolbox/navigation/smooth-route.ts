import type { Point } from "../../../schemas/formats/values.ts";
import { length, lerp } from "../../maths/plane.ts";

const METRES_PER_SAMPLE = 2;
const LEAST_SAMPLES = 4;
const MOST_SAMPLES = 64;

function blend(a: Point, b: Point, from: number, to: number, time: number): Point {
  const share = (time - from) / (to - from);
  return [lerp(a[0], b[0], share), lerp(a[1], b[1], share)];
}

function gap(a: Point, b: Point): number {
  return length(a[0] - b[0], a[1] - b[1]);
}

/** From b up to c on a centripetal Catmull-Rom curve, which never loops or overshoots between unevenly spaced points. */
function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  const atB = Math.sqrt(gap(a, b));
  const atC = atB + Math.sqrt(gap(b, c));
  const atD = atC + Math.sqrt(gap(c, d));
  const wanted = Math.ceil(gap(b, c) / METRES_PER_SAMPLE);
  const count = wanted <= 1 ? 1 : Math.min(MOST_SAMPLES, Math.max(LEAST_SAMPLES, wanted));
  return Array.from({ length: count }, (_, step) => {
    if (step === 0) return b;
    const time = lerp(atB, atC, step / count);
    const middle = blend(b, c, atB, atC, time);
    const early = blend(blend(a, b, 0, atB, time), middle, 0, atC, time);
    const late = blend(middle, blend(c, d, atC, atD, time), atB, atD, time);
    return blend(early, late, atB, atC, time);
  });
}

/** The line that a route is drawn and driven along. It passes through every point; a loop does not repeat its first. */
export function sampleRoute(points: readonly Point[], options: { looped?: boolean; smooth?: boolean }): Point[] {
  const { looped = false, smooth = true } = options;
  const distinct = points.filter((point, i) => i === 0 || gap(point, points[i - 1]!) > 0);
  if (looped && distinct.length > 1 && gap(distinct[0]!, distinct.at(-1)!) === 0) distinct.pop();
  const count = distinct.length;
  if (!smooth || count < 3) return distinct;
  function at(index: number): Point {
    if (looped || (index >= 0 && index < count)) return distinct[(index + count) % count]!;
    // An open end carries straight on.
    return index < 0 ? blend(at(1), at(0), 0, 1, 2) : blend(at(count - 2), at(count - 1), 0, 1, 2);
  }
  const spans = Array.from({ length: looped ? count : count - 1 }, (_, i) =>
    curve(at(i - 1), at(i), at(i + 1), at(i + 2)),
  );
  return looped ? spans.flat() : [...spans.flat(), at(count - 1)];
}
