import { CellGrid } from "./cell-grid.ts";
import { type Graph, type LinkVisitor, Search } from "./search.ts";
import type { Space } from "./space.ts";

const MOST_CELLS = 40_000;
const MOST_GRIDS = 8;

const grids = new WeakMap<Space, Map<number, CellGrid>>();

/** A grid for what has no width, such as sound. On a very large level its cells are larger than asked for. */
export function openGrid(space: Space, cellSize: number): CellGrid {
  let bySize = grids.get(space);
  if (!bySize) {
    bySize = new Map();
    grids.set(space, bySize);
  }
  let grid = bySize.get(cellSize);
  if (!grid) {
    const [width, height] = [space.box.right - space.box.left, space.box.top - space.box.bottom];
    const least = Math.max(Math.sqrt((width * height) / MOST_CELLS), (width + height) / MOST_CELLS);
    grid = new CellGrid(space, 0, Math.max(cellSize, least));
    if (bySize.size === MOST_GRIDS) bySize.delete(bySize.keys().next().value!);
    bySize.set(cellSize, grid);
  }
  return grid;
}

/** A search that goes round walls only so many metres, so that its cost follows its range and not the level's size. */
export class Flood implements Graph {
  size = 0;
  readonly search = new Search();
  /** The first `count` are the cells within range, nearest first. */
  readonly cells: number[] = [];
  count = 0;
  private grid!: CellGrid;
  private range = 0.5;
  private goal = -1;

  /** With a goal it spreads only towards that, and answers whether it got there. */
  spread(grid: CellGrid, start: number, range: number, goal = -1): boolean {
    this.grid = grid;
    this.size = grid.size;
    this.range = range;
    this.goal = goal;
    this.count = 0;
    return this.search.begin(this, start, goal, goal < 0 ? "dijkstra" : "a-star").advance() === "found";
  }

  /** Infinity beyond its range. */
  metresTo(cell: number): number {
    const { search } = this;
    return cell >= 0 && search.isExpanded(cell) && search.costTo(cell) <= this.range ? search.costTo(cell) : Infinity;
  }

  visitLinks(cell: number, visitor: LinkVisitor): void {
    if (this.search.costTo(cell) + (this.goal < 0 ? 0 : this.estimate(cell, this.goal)) > this.range) return;
    this.cells[this.count++] = cell;
    this.grid.visitLinks(cell, visitor);
  }

  estimate(from: number, to: number): number {
    return this.grid.estimate(from, to);
  }
}
