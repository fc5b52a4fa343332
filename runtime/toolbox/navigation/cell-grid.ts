import { length, type Vector } from "../../maths/plane.ts";
import type { LinkVisitor, PlacedGraph } from "./search.ts";
import { COMFORT, roomAt, type Space } from "./space.ts";

/** The straight ways, then the diagonal. Each odd way undoes the one before it. */
const STEP_X = [1, -1, 0, 0, 1, -1, 1, -1];
const STEP_Y = [0, 0, 1, -1, 1, -1, -1, 1];

const BLOCKED = 0;
const TIGHT_WEIGHT = 3;
const USUAL_MOST_CELLS = 250_000;
/** In cells: how far from a point to look for a free one. */
const SNAP_REACH = 6;

/** The length of the shortest way in eight directions over open ground. */
export function octile(across: number, up: number): number {
  const a = Math.abs(across);
  const b = Math.abs(up);
  return a > b ? a + (Math.SQRT2 - 1) * b : b + (Math.SQRT2 - 1) * a;
}

/** Fine enough for a body of that radius, unless the level is very large. */
export function usualCellSize({ box }: Space, radius: number): number {
  const width = box.right - box.left;
  const height = box.top - box.bottom;
  return Math.max(radius * 0.75, Math.sqrt((width * height) / USUAL_MOST_CELLS), (width + height) / USUAL_MOST_CELLS);
}

/** Square cells, linked in eight directions wherever a disc can slide between their middles. A cell is `row * columns + column`. */
export class CellGrid implements PlacedGraph {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /** What crossing each cell costs for each metre, or BLOCKED. */
  private readonly weights: Uint8Array;
  /** A bit for each way in which a cell can be left. */
  private readonly exits: Uint8Array;
  private readonly regions: Int32Array;
  private readonly steps: number[];

  constructor(
    private readonly space: Space,
    private readonly radius: number,
    readonly cellSize: number,
  ) {
    const { box, walls } = space;
    this.columns = Math.ceil((box.right - box.left) / cellSize);
    this.rows = Math.ceil((box.top - box.bottom) / cellSize);
    this.size = this.columns * this.rows;
    this.steps = STEP_X.map((across, way) => across + STEP_Y[way]! * this.columns);
    this.weights = new Uint8Array(this.size);
    this.exits = new Uint8Array(this.size);
    this.regions = new Int32Array(this.size);
    // Between two cells with this much room, no wall can come too near.
    const ample = length(radius, cellSize * 0.71);
    const isAmple = new Uint8Array(this.size);
    for (let cell = 0; cell < this.size; cell++) {
      const room = roomAt(walls, this.xOf(cell), this.yOf(cell), Math.max(ample, radius * COMFORT));
      if (room < radius || room === 0 || space.isSolid(this.xOf(cell), this.yOf(cell))) continue;
      this.weights[cell] = room < radius * COMFORT ? TIGHT_WEIGHT : 1;
      isAmple[cell] = +(room >= ample);
    }
    for (let cell = 0; cell < this.size; cell++) if (this.isFree(cell)) this.join(cell, isAmple);
    for (let cell = 0; cell < this.size; cell++) {
      if (this.isFree(cell) && this.regions[cell] === 0) floodFrom(this, cell, this.regions, cell + 1);
    }
  }

  xOf(cell: number): number {
    return this.space.box.left + ((cell % this.columns) + 0.5) * this.cellSize;
  }

  yOf(cell: number): number {
    return this.space.box.bottom + (Math.floor(cell / this.columns) + 0.5) * this.cellSize;
  }

  isFree(cell: number): boolean {
    return this.weights[cell] !== BLOCKED;
  }

  /** Either may be -1. */
  areConnected(from: number, to: number): boolean {
    return from >= 0 && to >= 0 && this.regions[from] !== 0 && this.regions[from] === this.regions[to];
  }

  visitLinks(cell: number, visitor: LinkVisitor): void {
    const { weights, steps, cellSize } = this;
    for (let way = 0, exits = this.exits[cell]!; exits !== 0; way++, exits >>= 1) {
      if (exits & 1) visitor.link(cell + steps[way]!, weights[cell]! * cellSize * (way < 4 ? 1 : Math.SQRT2));
    }
  }

  estimate(from: number, to: number): number {
    const { columns } = this;
    const up = Math.floor(from / columns) - Math.floor(to / columns);
    return this.cellSize * octile(from - to - up * columns, up);
  }

  /** The nearest that a disc of `width` can slide to, or any if the point lies inside a wall; -1 if none is near. */
  freeCellNear({ x, y }: Readonly<Vector>, width = 0): number {
    const { columns, rows } = this;
    const { box, walls } = this.space;
    const column = Math.floor((x - box.left) / this.cellSize);
    const row = Math.floor((y - box.bottom) / this.cellSize);
    const own = column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
    if (own >= 0 && this.exits[own] !== 0 && walls.isClear(x, y, this.xOf(own), this.yOf(own), width)) return own;
    const isBuried = this.space.isSolid(x, y);
    let best = -1;
    let bestDistance = Infinity;
    for (let r = Math.max(0, row - SNAP_REACH); r <= Math.min(rows - 1, row + SNAP_REACH); r++) {
      for (let c = Math.max(0, column - SNAP_REACH); c <= Math.min(columns - 1, column + SNAP_REACH); c++) {
        const cell = r * columns + c;
        const distance = length(this.xOf(cell) - x, this.yOf(cell) - y);
        if (this.exits[cell] === 0 || distance >= bestDistance) continue;
        if (!isBuried && !walls.isClear(x, y, this.xOf(cell), this.yOf(cell), width)) continue;
        best = cell;
        bestDistance = distance;
      }
    }
    return best;
  }

  private join(cell: number, isAmple: Uint8Array): void {
    const { walls } = this.space;
    for (let way = 0; way < 8; way += 2) {
      const other = cell + this.steps[way]!;
      const isBeyond = (cell % this.columns) + STEP_X[way]! >= this.columns || other < 0 || other >= this.size;
      if (isBeyond || !this.isFree(other)) continue;
      const isSure = isAmple[cell] && isAmple[other];
      if (!isSure && !walls.isClear(this.xOf(cell), this.yOf(cell), this.xOf(other), this.yOf(other), this.radius))
        continue;
      this.exits[cell]! |= 1 << way;
      this.exits[other]! |= 2 << way;
    }
  }
}

/** Writes `label` for all unlabelled nodes that `first` leads to, by way of those that `admits` takes. */
export function floodFrom(
  graph: Pick<CellGrid, "visitLinks">,
  first: number,
  labels: Int32Array,
  label: number,
  admits?: (node: number) => boolean,
): void {
  const waiting: number[] = [];
  const visitor = {
    link(node: number) {
      if (labels[node] !== 0 || admits?.(node) === false) return;
      labels[node] = label;
      waiting.push(node);
    },
  };
  visitor.link(first);
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) graph.visitLinks(node, visitor);
}
