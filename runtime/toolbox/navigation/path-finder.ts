import type { Vector } from "../../maths/plane.ts";
import { CellGrid, usualCellSize } from "./cell-grid.ts";
import { Search } from "./search.ts";
import { straighten } from "./smoothing.ts";
import { COMFORT, type Space } from "./space.ts";

const search = new Search();
const path: number[] = [];

/** Answers at once, and without allocating, how a disc of one radius gets round walls: A* on a grid, pulled straight. */
export class PathFinder {
  readonly grid: CellGrid;

  constructor(
    private readonly space: Space,
    private readonly radius: number,
  ) {
    this.grid = new CellGrid(space, radius, usualCellSize(space, radius));
  }

  canReach(from: Readonly<Vector>, to: Readonly<Vector>): boolean {
    return this.grid.areConnected(this.grid.freeCellNear(from), this.grid.freeCellNear(to));
  }

  /**
   * Writes the path's first corners into `corners` as x, y pairs, as many as fit, and counts them; 0 if there is no way.
   * The last corner of a whole path is the free cell nearest to `to`.
   */
  find(from: Readonly<Vector>, to: Readonly<Vector>, corners: Float64Array): number {
    const { grid, radius } = this;
    const start = grid.freeCellNear(from);
    const goal = grid.freeCellNear(to);
    if (!grid.areConnected(start, goal)) return 0;
    // Back from the goal, so that the way needs no reversing.
    search.begin(grid, goal, start, "a-star").advance();
    let end = 0;
    path[end++] = from.x;
    path[end++] = from.y;
    for (let cell = start === goal ? goal : search.before(start); cell >= 0; cell = search.before(cell)) {
      path[end++] = grid.xOf(cell);
      path[end++] = grid.yOf(cell);
    }
    end = straighten(this.space.walls, path, end, radius, radius * COMFORT, corners.length / 2 + 1);
    for (let at = 2; at < end; at++) corners[at - 2] = path[at]!;
    return end / 2 - 1;
  }
}
