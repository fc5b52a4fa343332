import { type Box, boundsOf, boxBetween, type Spot, shift } from "./geometry.ts";
import type { Card } from "./scene.ts";

type Axis = "x" | "y";
type Steps = Map<string, Spot>;

const GRID = 8;
/** A card this near to being in line with another is put in line. */
const PULL = 7;
/** Cards further apart than this do not pull. */
const RANGE = 900;

const lengthOf = (box: Box, axis: Axis) => (axis === "x" ? box.width : box.height);
/** `part` is 0 at the left or top, and 1 at the right or bottom. */
const lineOf = (box: Box, axis: Axis, part: number) => box[axis] + lengthOf(box, axis) * part;
const along = (axis: Axis, by: number): Spot => ({ x: 0, y: 0, [axis]: Math.round(by) });

function aligned(axis: Axis, part: number) {
  return (cards: readonly Card[]): Steps => {
    const line = lineOf(boundsOf(cards.map(({ box }) => box)), axis, part);
    return new Map(cards.map(({ id, box }) => [id, along(axis, line - lineOf(box, axis, part))]));
  };
}

function spread(axis: Axis) {
  return (cards: readonly Card[]): Steps => {
    const bounds = boundsOf(cards.map(({ box }) => box));
    const gap =
      cards.reduce((left, { box }) => left - lengthOf(box, axis), lengthOf(bounds, axis)) / (cards.length - 1);
    const steps: Steps = new Map();
    let next = bounds[axis];
    for (const { id, box } of cards.toSorted((a, b) => a.box[axis] - b.box[axis])) {
      steps.set(id, along(axis, next - box[axis]));
      next += lengthOf(box, axis) + gap;
    }
    return steps;
  };
}

export const ALIGNMENTS = [
  { label: "Top edges", steps: aligned("y", 0) },
  { label: "Middles, in a row", steps: aligned("y", 0.5) },
  { label: "Bottom edges", steps: aligned("y", 1) },
  { label: "Left edges", steps: aligned("x", 0) },
  { label: "Centres, in a column", steps: aligned("x", 0.5) },
  { label: "Right edges", steps: aligned("x", 1) },
  { label: "Even gaps across", steps: spread("x") },
  { label: "Even gaps down", steps: spread("y") },
];

/** Where a box dragged `by` settles: in line with a neighbour, which a guide then shows, or else on the grid. */
export function snap(box: Box, by: Spot, others: readonly Box[]): { by: Spot; guides: Box[] } {
  const moved = shift(box, by);
  const near = others.filter((other) => Math.abs(other.x - moved.x) + Math.abs(other.y - moved.y) < RANGE);
  const settled = { ...by };
  const guides: Box[] = [];
  for (const axis of ["x", "y"] as const) {
    const [pull] = [0.5, 0, 1]
      .flatMap((part) =>
        near.map((other) => ({ other, part, off: lineOf(other, axis, part) - lineOf(moved, axis, part) })),
      )
      .filter(({ off }) => Math.abs(off) <= PULL)
      .sort((a, b) => Math.abs(a.off) - Math.abs(b.off));
    settled[axis] = pull ? Math.round(by[axis] + pull.off) : Math.round(by[axis] / GRID) * GRID;
    if (!pull) continue;
    const { x, y, width, height } = boundsOf([moved, pull.other]);
    const line = { [axis]: lineOf(pull.other, axis, pull.part) };
    guides.push(boxBetween({ x, y, ...line }, { x: x + width, y: y + height, ...line }));
  }
  return { by: settled, guides };
}
