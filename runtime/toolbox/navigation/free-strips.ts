import { clamp, lerp, type Vector } from "../../maths/plane.ts";
import type { Segment } from "./walls.ts";

// Each wall is grown into a convex shape that the middle of a disc cannot enter. Between two neighbouring x at which
// those shapes bend or cross, what they leave free is a stack of trapezoids. Walls may overlap in any way.

/** Metres that are no distance. */
export const TINY = 1e-6;

/** The room between a floor and a ceiling, at the left and the right of a strip. */
export interface Gap {
  lowLeft: number;
  lowRight: number;
  highLeft: number;
  highRight: number;
}

/** Its underside, from left to right. The top is the same, turned half round about the middle. */
interface Shape {
  under: Vector[];
  twiceX: number;
  twiceY: number;
}

/** An edge across a strip. `depth` is 1 for an underside, -1 for a top. */
interface Edge {
  left: number;
  right: number;
  depth: number;
}

/** A wall swept by the octagon round a disc. */
function grown([ax, ay, bx, by]: Segment, radius: number): Shape {
  const side = radius * (Math.SQRT2 - 1);
  const [first, last] =
    ax < bx || (ax === bx && ay < by)
      ? [
          [ax, ay],
          [bx, by],
        ]
      : [
          [bx, by],
          [ax, ay],
        ];
  const slope = (last[1]! - first[1]!) / (last[0]! - first[0]!);
  const offsets = [
    [-radius, -side],
    [-side, -radius],
    [side, -radius],
    [radius, -side],
  ] as const;
  // The wall fits in among the octagon's three lower edges by its slope. An upright one is no part of the underside.
  const joint = slope < -1 ? 0 : slope < 0 ? 1 : slope < 1 ? 2 : 3;
  const from = (end: number[]) => offsets.map(([x, y]) => ({ x: end[0]! + x, y: end[1]! + y }));
  const under = ax === bx ? from(first) : [...from(first).slice(0, joint + 1), ...from(last).slice(joint)];
  return { under, twiceX: ax + bx, twiceY: ay + by };
}

/** Of the piece of the underside that lies over `within`. */
function heightAt({ under }: Shape, x: number, within: number): number {
  let to = 1;
  while (to < under.length - 1 && under[to]!.x < within) to++;
  const [a, b] = [under[to - 1]!, under[to]!];
  return lerp(a.y, b.y, clamp((x - a.x) / (b.x - a.x), 0, 1));
}

/** From the bottom up. */
function edgesAcross(shapes: readonly Shape[], left: number, right: number): Edge[] {
  const middle = (left + right) / 2;
  const edges: Edge[] = [];
  for (const shape of shapes) {
    const top = (x: number) => shape.twiceY - heightAt(shape, shape.twiceX - x, shape.twiceX - middle);
    edges.push({ left: heightAt(shape, left, middle), right: heightAt(shape, right, middle), depth: 1 });
    edges.push({ left: top(left), right: top(right), depth: -1 });
  }
  return edges.sort((a, b) => a.left + a.right - b.left - b.right);
}

/** An x well inside the strip at which two of its edges cross. */
function crossingOf(edges: readonly Edge[], left: number, right: number): number | undefined {
  for (let i = 1; i < edges.length; i++) {
    const atLeft = edges[i]!.left - edges[i - 1]!.left;
    const atRight = edges[i]!.right - edges[i - 1]!.right;
    if (atLeft > -TINY && atRight > -TINY) continue;
    const x = lerp(left, right, atLeft / (atLeft - atRight));
    if (x > left + TINY && x < right - TINY) return x;
  }
  return undefined;
}

function gapsBetween(edges: readonly Edge[]): Gap[] {
  const gaps: Gap[] = [];
  for (let i = 1, depth = 0; i < edges.length; i++) {
    const [low, high] = [edges[i - 1]!, edges[i]!];
    depth += low.depth;
    if (depth !== 0 || high.left + high.right - low.left - low.right < TINY) continue;
    gaps.push({ lowLeft: low.left, lowRight: low.right, highLeft: high.left, highRight: high.right });
  }
  return gaps;
}

/** From left to right, each strip's gaps from the bottom up. Those inside solid walls are among them. */
export function* freeStrips(
  walls: readonly Segment[],
  radius: number,
): Generator<{ left: number; right: number; gaps: Gap[] }> {
  const waiting = walls.map((wall) => grown(wall, radius)).sort((a, b) => b.under[0]!.x - a.under[0]!.x);
  const bends = waiting.flatMap(({ under, twiceX }) => under.flatMap(({ x }) => [x, twiceX - x]));
  const stops = [...new Set(bends)].sort((a, b) => b - a);
  let across: Shape[] = [];
  let left = stops.pop()!;
  for (let right = stops.pop(); right !== undefined; right = stops.pop()) {
    if (right - left < TINY) continue;
    while (waiting.length > 0 && waiting.at(-1)!.under[0]!.x <= left + TINY) across.push(waiting.pop()!);
    across = across.filter(({ under }) => under.at(-1)!.x > left + TINY);
    const edges = edgesAcross(across, left, right);
    const crossing = crossingOf(edges, left, right);
    if (crossing === undefined) {
      yield { left, right, gaps: gapsBetween(edges) };
      left = right;
    } else stops.push(right, crossing);
  }
}
