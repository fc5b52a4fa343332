import { length, type Vector } from "../maths/plane.ts";
import { BLOCKED, GridSearch } from "./grid-search.ts";
import type { Box, Walls } from "./walls.ts";

/** What a path finder needs to know of a level. */
export interface Space {
  box: Box;
  walls: Walls;
  isSolid(x: number, y: number): boolean;
}

const MOST_CELLS = 250_000;
/** Paths keep this many radii from walls where they can, since a body with inertia swings wide. */
export const COMFORT = 1.8;
const TIGHT_WEIGHT = 3;
/** In cells: how far from a point to look for a free one. */
const SNAP_REACH = 6;

/** Finds ways round walls for a disc of one radius: A* on a grid, pulled straight. */
export class PathFinder {
  private readonly cellSize: number;
  private readonly grid: GridSearch;

  constructor(
    private readonly space: Space,
    private readonly radius: number,
  ) {
    const { box, walls } = space;
    const width = box.right - box.left;
    const height = box.top - box.bottom;
    this.cellSize = Math.max(radius * 0.75, Math.sqrt((width * height) / MOST_CELLS), (width + height) / MOST_CELLS);
    // Free cells must be further from walls than half a diagonal, or a step could pass through a thin one.
    const clearance = Math.max(radius, this.cellSize * 0.75);
    const columns = Math.ceil(width / this.cellSize);
    const rows = Math.ceil(height / this.cellSize);
    const contact = { x: 0, y: 0, distance: 0 };
    const weights = Uint8Array.from({ length: columns * rows }, (_, cell) => {
      const x = box.left + ((cell % columns) + 0.5) * this.cellSize;
      const y = box.bottom + (Math.floor(cell / columns) + 0.5) * this.cellSize;
      const isTight = walls.nearest(x, y, clearance * COMFORT, contact);
      return contact.distance < clearance || space.isSolid(x, y) ? BLOCKED : isTight ? TIGHT_WEIGHT : 1;
    });
    this.grid = new GridSearch(columns, rows, weights);
  }

  canReach(from: Readonly<Vector>, to: Readonly<Vector>): boolean {
    const start = this.freeCellNear(from);
    const goal = this.freeCellNear(to);
    return start >= 0 && goal >= 0 && this.grid.areConnected(start, goal);
  }

  /**
   * Writes the path's first corners into `corners` as x, y pairs, as many as fit, and counts them; 0 if there is no way.
   * The last corner of a whole path is the free cell nearest to `to`.
   */
  find(from: Readonly<Vector>, to: Readonly<Vector>, corners: Float64Array): number {
    const start = this.freeCellNear(from);
    const goal = this.freeCellNear(to);
    if (start < 0 || goal < 0 || !this.grid.find(start, goal)) return 0;
    const { next } = this.grid;
    let { x, y } = from;
    let cell = start;
    let count = 0;
    do {
      if (cell !== goal) cell = next[cell]!;
      while (cell !== goal && this.isInReach(x, y, next[cell]!)) cell = next[cell]!;
      x = corners[2 * count] = this.xOf(cell);
      y = corners[2 * count + 1] = this.yOf(cell);
      count++;
    } while (cell !== goal && 2 * count < corners.length);
    return count;
  }

  /** The middle of the free cell nearest to `point`. False, changing nothing, if none is near. */
  moveToFreeSpace(point: Vector): boolean {
    const cell = this.freeCellNear(point);
    if (cell < 0) return false;
    point.x = this.xOf(cell);
    point.y = this.yOf(cell);
    return true;
  }

  /** Only where the grid path itself runs close to a wall may the straightened one. */
  private isInReach(x: number, y: number, cell: number): boolean {
    const margin = this.grid.weights[cell] === TIGHT_WEIGHT ? 1 : COMFORT * 0.85;
    return this.space.walls.isClear(x, y, this.xOf(cell), this.yOf(cell), this.radius * margin);
  }

  private xOf(cell: number): number {
    return this.space.box.left + ((cell % this.grid.columns) + 0.5) * this.cellSize;
  }

  private yOf(cell: number): number {
    return this.space.box.bottom + (Math.floor(cell / this.grid.columns) + 0.5) * this.cellSize;
  }

  /** One on the same side of the walls, unless the point lies inside one. */
  private freeCellNear({ x, y }: Readonly<Vector>): number {
    const { columns, rows, weights } = this.grid;
    const { box, walls } = this.space;
    const column = Math.floor((x - box.left) / this.cellSize);
    const row = Math.floor((y - box.bottom) / this.cellSize);
    const own = column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
    if (own >= 0 && weights[own] !== BLOCKED) return own;
    const isBuried = this.space.isSolid(x, y);
    let best = -1;
    let bestDistance = Infinity;
    for (let r = Math.max(0, row - SNAP_REACH); r <= Math.min(rows - 1, row + SNAP_REACH); r++) {
      for (let c = Math.max(0, column - SNAP_REACH); c <= Math.min(columns - 1, column + SNAP_REACH); c++) {
        const cell = r * columns + c;
        const distance = length(this.xOf(cell) - x, this.yOf(cell) - y);
        if (weights[cell] === BLOCKED || distance >= bestDistance) continue;
        if (!isBuried && !walls.isClear(x, y, this.xOf(cell), this.yOf(cell), 0)) continue;
        best = cell;
        bestDistance = distance;
      }
    }
    return best;
  }
}
