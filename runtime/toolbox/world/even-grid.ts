import type { Vector } from "../../maths/plane.ts";

const POINTS_PER_CELL = 3;
/** Cells each way. Further than this, or among more points, the crowd is not even, and a tree does better. */
const MOST_RINGS = 2;
const MOST_POINTS = 160;

export interface Visitor {
  /** The square of the distance beyond which no point is of interest. Visits may shorten it. */
  readonly squareOfReach: number;
  visit(point: number): void;
}

/** Points sorted into cells. In an even crowd it finds the nearest at a cost that does not grow with the crowd. */
export class EvenGrid {
  private left = 0.5;
  private bottom = 0.5;
  private cellSize = 0.5;
  private columns = 0;
  private rows = 0;
  /** Where each cell's run of `points` starts, row by row, and then where the last ends. */
  private starts = new Int32Array(0);
  private points = new Int32Array(0);

  build(xs: Float64Array, ys: Float64Array, count: number): void {
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let i = 0; i < count; i++) {
      left = Math.min(left, xs[i]!);
      right = Math.max(right, xs[i]!);
      bottom = Math.min(bottom, ys[i]!);
      top = Math.max(top, ys[i]!);
    }
    const [width, height, cells] = [right - left, top - bottom, Math.ceil(count / POINTS_PER_CELL)];
    this.left = left;
    this.bottom = bottom;
    this.cellSize = Math.max(Math.sqrt((width * height) / cells), (width + height) / cells);
    const isUsable = this.cellSize > 0 && this.cellSize < Infinity;
    this.columns = isUsable ? Math.floor(width / this.cellSize) + 1 : 0;
    this.rows = isUsable ? Math.floor(height / this.cellSize) + 1 : 0;
    if (isUsable) this.sort(xs, ys, count);
  }

  /** Visits the points round a place, the nearest cells first. False if one within the visitor's reach may be left. */
  searchRound({ x, y }: Readonly<Vector>, visitor: Visitor): boolean {
    const { columns, rows, starts, points, cellSize } = this;
    const column = Math.floor((x - this.left) / cellSize);
    const row = Math.floor((y - this.bottom) / cellSize);
    if (!(column >= -1 && column <= columns && row >= -1 && row <= rows) || columns === 0) return false;
    let budget = MOST_POINTS;
    for (let rings = 1; rings <= MOST_RINGS; rings++) {
      const first = Math.max(0, column - rings);
      const last = Math.min(columns - 1, column + rings);
      for (let each = Math.max(0, row - rings); each <= Math.min(rows - 1, row + rings); each++) {
        const from = starts[each * columns + first]!;
        const to = starts[each * columns + last + 1]!;
        budget -= to - from;
        if (budget < 0) return false;
        for (let at = from; at < to; at++) visitor.visit(points[at]!);
      }
      if (visitor.squareOfReach <= rings * rings * cellSize * cellSize) return true;
    }
    return false;
  }

  private cellOf(x: number, y: number): number {
    const { cellSize } = this;
    return Math.floor((y - this.bottom) / cellSize) * this.columns + Math.floor((x - this.left) / cellSize);
  }

  /** A counting sort. */
  private sort(xs: Float64Array, ys: Float64Array, count: number): void {
    const cells = this.columns * this.rows;
    if (this.starts.length <= cells) this.starts = new Int32Array(2 * cells + 1);
    if (this.points.length < count) this.points = new Int32Array(xs.length);
    const { starts, points } = this;
    starts.fill(0, 0, cells + 1);
    for (let i = 0; i < count; i++) starts[this.cellOf(xs[i]!, ys[i]!)]!++;
    for (let cell = 1; cell <= cells; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = 0; i < count; i++) points[--starts[this.cellOf(xs[i]!, ys[i]!)]!] = i;
  }
}
