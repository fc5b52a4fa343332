import { clamp, distance, lerp, type Vector } from "../../maths/plane.ts";
import { freeStrips, type Gap, TINY } from "./free-strips.ts";
import { type Joint, joined, type Network, pointGraph } from "./network.ts";
import type { Space } from "./space.ts";

/** A side that two cells share has a node at each end, and between them one for about this many radii. */
const NODE_SPACING = 5;
const MOST_SPANS = 8;

/** A convex piece of the floor, anywhere in which the disc fits. Its left and right sides are upright. */
export interface MeshCell {
  /** From left to right, with the same x in both. */
  floor: Vector[];
  ceiling: Vector[];
  /** Those on its sides. */
  nodes: number[];
  isSolid: boolean;
}

export interface Navmesh extends Network {
  readonly cells: readonly MeshCell[];
}

/** How far above the line's continuation a next point lies. */
function riseOf(line: readonly Vector[], x: number, y: number): number {
  const [a, b] = [line.at(-2)!, line.at(-1)!];
  return y - lerp(a.y, b.y, (x - a.x) / (b.x - a.x));
}

/** Adds a gap that goes on from the cell's whole right side, unless that would put a dent in it. */
function extend({ floor, ceiling }: MeshCell, gap: Gap, right: number): boolean {
  if (Math.abs(floor.at(-1)!.y - gap.lowLeft) > TINY || Math.abs(ceiling.at(-1)!.y - gap.highLeft) > TINY) return false;
  const [low, high] = [riseOf(floor, right, gap.lowRight), riseOf(ceiling, right, gap.highRight)];
  if (low < -TINY || high > TINY) return false;
  if (low < TINY && high > -TINY) for (const line of [floor, ceiling]) line.pop();
  floor.push({ x: right, y: gap.lowRight });
  ceiling.push({ x: right, y: gap.highRight });
  return true;
}

/** `onShared` hears of each stretch of a side that two free cells share. */
function cellsOf(
  space: Space,
  radius: number,
  onShared: (cells: MeshCell[], x: number, low: number, high: number) => void,
): MeshCell[] {
  const cells: MeshCell[] = [];
  let before: { cell: MeshCell; gap: Gap }[] = [];
  for (const { left, right, gaps } of freeStrips(space.walls.segments, radius)) {
    let first = 0;
    before = gaps.map((gap) => {
      while (first < before.length && before[first]!.gap.highRight < gap.lowLeft + TINY) first++;
      const touching = [];
      for (let i = first; i < before.length && before[i]!.gap.lowRight < gap.highLeft - TINY; i++)
        touching.push(before[i]!);
      if (touching.length === 1 && extend(touching[0]!.cell, gap, right)) return { cell: touching[0]!.cell, gap };
      const cell: MeshCell = {
        floor: [
          { x: left, y: gap.lowLeft },
          { x: right, y: gap.lowRight },
        ],
        ceiling: [
          { x: left, y: gap.highLeft },
          { x: right, y: gap.highRight },
        ],
        nodes: [],
        isSolid: space.isSolid((left + right) / 2, (gap.lowLeft + gap.lowRight + gap.highLeft + gap.highRight) / 4),
      };
      if (cell.isSolid) return { cell, gap };
      cells.push(cell);
      for (const other of touching) {
        const [low, high] = [Math.max(gap.lowLeft, other.gap.lowRight), Math.min(gap.highLeft, other.gap.highRight)];
        if (high - low > TINY && !other.cell.isSolid) onShared([other.cell, cell], left, low, high);
      }
      return { cell, gap };
    });
  }
  return cells;
}

/** The place in a cell that is level with a point, or straight above or below it. */
function placeIn({ floor, ceiling }: MeshCell, point: Readonly<Vector>): Vector {
  const x = clamp(point.x, floor[0]!.x, floor.at(-1)!.x);
  const to = Math.max(
    1,
    floor.findIndex((corner) => corner.x >= x),
  );
  const share = (x - floor[to - 1]!.x) / (floor[to]!.x - floor[to - 1]!.x);
  const heightOf = (line: Vector[]) => lerp(line[to - 1]!.y, line[to]!.y, share);
  return { x, y: clamp(point.y, heightOf(floor), heightOf(ceiling)) };
}

/** Convex cells that cover where the disc fits. Any two places in one cell have a straight way between them. */
export function navmesh(space: Space, radius: number): Navmesh {
  const points: (Vector & { cells: MeshCell[] })[] = [];
  const cells = cellsOf(space, 1.001 * radius, (pair, x, low, high) => {
    const spans = Math.min(MOST_SPANS, Math.round((high - low) / (NODE_SPACING * radius)));
    for (let step = 0; step <= spans; step++) {
      for (const cell of pair) cell.nodes.push(points.length);
      points.push({ x, y: lerp(low, high, spans === 0 ? 0.5 : step / spans), cells: pair });
    }
  });
  const graph = pointGraph(points, (node) => points[node]!.cells.flatMap(({ nodes }) => nodes));

  /** Cells keep a little further from a corner than the disc must, so a place may lie just outside them all. */
  function jointAt(place: Readonly<Vector>): Joint | undefined {
    let best: Joint | undefined;
    for (const cell of cells) {
      if (place.x < cell.floor[0]!.x - radius || place.x > cell.floor.at(-1)!.x + radius) continue;
      const { x, y } = placeIn(cell, place);
      if (distance(place, { x, y }) >= (best ? distance(place, best) : 2 * radius)) continue;
      if (space.walls.isClear(place.x, place.y, x, y, radius)) best = { x, y, nodes: cell.nodes };
    }
    return best;
  }
  return {
    name: "the navmesh",
    graph,
    cells,
    between(from, to) {
      const [start, goal] = [jointAt(from), jointAt(to)];
      if (!start) return "it is off the navmesh, in too tight a place";
      if (!goal) return "its goal is off the navmesh, in too tight a place";
      if (start.nodes !== goal.nodes) return joined(graph, start, goal);
      return { graph: pointGraph([start, goal], () => [1]), start: 0, goal: 1 };
    },
  };
}
