import { clamp, distanceToSegment, length, nearestShare, type Vector } from "../../maths/plane.ts";

export type Segment = readonly [ax: number, ay: number, bx: number, by: number];

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** The nearest point of a wall. */
export interface Contact extends Vector {
  distance: number;
}

const MOST_CELLS_ACROSS = 256;

/** Wall segments in a uniform grid, so that a query looks only at those near it. Queries allocate nothing. */
export class Walls {
  private readonly ends: Float64Array;
  private readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: number[][];
  private readonly nearby: Int32Array;
  private readonly isGathered: Uint8Array;

  constructor(
    readonly segments: readonly Segment[],
    private readonly box: Box,
  ) {
    const width = box.right - box.left;
    const height = box.top - box.bottom;
    const even = Math.sqrt((width * height) / (4 * segments.length + 1));
    this.cellSize = Math.max(even, width / MOST_CELLS_ACROSS, height / MOST_CELLS_ACROSS);
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(height / this.cellSize);
    this.ends = Float64Array.from(segments.flat());
    this.nearby = new Int32Array(segments.length);
    this.isGathered = new Uint8Array(segments.length);
    this.cells = Array.from({ length: this.columns * this.rows }, () => []);
    for (const [index, [ax, ay, bx, by]] of segments.entries()) this.sweep(ax, ay, bx, by, 0, index);
  }

  /** How much of the way from a to b is free, from 0 to 1. */
  freeShare(ax: number, ay: number, bx: number, by: number): number {
    const count = this.sweep(ax, ay, bx, by, 0, -1);
    let share = 1;
    for (let i = 0; i < count; i++) share = Math.min(share, this.crossing(this.nearby[i]! * 4, ax, ay, bx, by));
    return share;
  }

  /** Whether a disc of `radius` can slide from a to b. With 0 this is line of sight. */
  isClear(ax: number, ay: number, bx: number, by: number, radius: number): boolean {
    const { ends } = this;
    const count = this.sweep(ax, ay, bx, by, radius, -1);
    for (let i = 0; i < count; i++) {
      const at = this.nearby[i]! * 4;
      if (this.crossing(at, ax, ay, bx, by) < 1) return false;
      if (radius === 0) continue;
      // Segments that do not cross are nearest at an end of one of them.
      const cx = ends[at]!;
      const cy = ends[at + 1]!;
      const dx = ends[at + 2]!;
      const dy = ends[at + 3]!;
      if (distanceToSegment(cx, cy, ax, ay, bx, by) < radius || distanceToSegment(dx, dy, ax, ay, bx, by) < radius)
        return false;
      if (distanceToSegment(ax, ay, cx, cy, dx, dy) < radius || distanceToSegment(bx, by, cx, cy, dx, dy) < radius)
        return false;
    }
    return true;
  }

  /** Fills in `contact` if a wall comes nearer to (x, y) than `reach`. */
  nearest(x: number, y: number, reach: number, contact: Contact): boolean {
    const { ends } = this;
    const count = this.sweep(x, y, x, y, reach, -1);
    contact.distance = reach;
    for (let i = 0; i < count; i++) {
      const at = this.nearby[i]! * 4;
      const share = nearestShare(x, y, ends[at]!, ends[at + 1]!, ends[at + 2]!, ends[at + 3]!);
      const wallX = ends[at]! + (ends[at + 2]! - ends[at]!) * share;
      const wallY = ends[at + 1]! + (ends[at + 3]! - ends[at + 1]!) * share;
      const distance = length(wallX - x, wallY - y);
      if (distance >= contact.distance) continue;
      contact.distance = distance;
      contact.x = wallX;
      contact.y = wallY;
    }
    return contact.distance < reach;
  }

  /** @internal Counts the walls that may lie within `margin` of the way from a to b. `gathered` has them, until the next query. */
  gather(ax: number, ay: number, bx: number, by: number, margin: number): number {
    return this.sweep(ax, ay, bx, by, margin, -1);
  }

  /** @internal */
  gathered(index: number): Segment {
    return this.segments[this.nearby[index]!]!;
  }

  /** How far along a to b the wall at `at` crosses it; 1 if it does not. */
  private crossing(at: number, ax: number, ay: number, bx: number, by: number): number {
    const { ends } = this;
    const wallX = ends[at + 2]! - ends[at]!;
    const wallY = ends[at + 3]! - ends[at + 1]!;
    const turn = (bx - ax) * wallY - (by - ay) * wallX;
    if (turn === 0) return 1;
    const along = ((ends[at]! - ax) * wallY - (ends[at + 1]! - ay) * wallX) / turn;
    const onWall = ((ends[at]! - ax) * (by - ay) - (ends[at + 1]! - ay) * (bx - ax)) / turn;
    return along >= 0 && along < 1 && onWall >= 0 && onWall <= 1 ? along : 1;
  }

  /**
   * Visits the cells within `margin` of the segment from a to b, row by row. It files wall `adding` in them, or with -1
   * gathers their walls into `nearby` and counts them. The outermost cells stand for all beyond them.
   */
  private sweep(ax: number, ay: number, bx: number, by: number, margin: number, adding: number): number {
    const { box, cellSize, rows, columns, nearby, isGathered } = this;
    const reach = margin + cellSize * 1e-6;
    const lastRow = this.cellAt(Math.max(ay, by) + reach - box.bottom, rows);
    let count = 0;
    for (let row = this.cellAt(Math.min(ay, by) - reach - box.bottom, rows); row <= lastRow; row++) {
      const low = row === 0 ? -Infinity : box.bottom + row * cellSize - reach;
      const high = row === rows - 1 ? Infinity : box.bottom + (row + 1) * cellSize + reach;
      const from = ay === by ? ax : ax + (bx - ax) * clamp((low - ay) / (by - ay), 0, 1);
      const to = ay === by ? bx : ax + (bx - ax) * clamp((high - ay) / (by - ay), 0, 1);
      const lastColumn = this.cellAt(Math.max(from, to) + reach - box.left, columns);
      for (let column = this.cellAt(Math.min(from, to) - reach - box.left, columns); column <= lastColumn; column++) {
        const cell = this.cells[row * columns + column]!;
        if (adding >= 0) cell.push(adding);
        for (let i = 0; adding < 0 && i < cell.length; i++) {
          if (isGathered[cell[i]!] === 0) nearby[count++] = cell[i]!;
          isGathered[cell[i]!] = 1;
        }
      }
    }
    for (let i = 0; i < count; i++) isGathered[nearby[i]!] = 0;
    return count;
  }

  private cellAt(offset: number, count: number): number {
    return clamp(Math.floor(offset / this.cellSize), 0, count - 1) | 0;
  }
}
