import { MinHeap } from "./min-heap.ts";

export const BLOCKED = 0;

const STEP_X = [1, -1, 0, 0, 1, 1, -1, -1];
const STEP_Y = [0, 0, 1, -1, 1, -1, 1, -1];

/** A* in eight directions, never cutting a corner. A cell is `row * columns + column`. */
export class GridSearch {
  /** After a search that found a way: for each cell on it, the next one towards the goal. */
  readonly next: Int32Array;
  private readonly cost: Float64Array;
  /** The number of the search that last reached each cell, negative once it is closed. It saves clearing the arrays. */
  private readonly reachedIn: Int32Array;
  private readonly regions: Int32Array;
  private readonly open = new MinHeap();
  private searches = 0;

  constructor(
    readonly columns: number,
    readonly rows: number,
    /** What entering each cell costs, from 1, or BLOCKED. */
    readonly weights: Uint8Array,
  ) {
    this.next = new Int32Array(weights.length);
    this.cost = new Float64Array(weights.length);
    this.reachedIn = new Int32Array(weights.length);
    this.regions = new Int32Array(weights.length);
    for (let cell = 0; cell < weights.length; cell++) if (weights[cell] !== BLOCKED) this.flood(cell, cell + 1);
  }

  areConnected(from: number, to: number): boolean {
    return this.regions[from] !== 0 && this.regions[from] === this.regions[to];
  }

  /** Searches back from the goal, so that `next` can be followed from the start with no reversing. */
  find(start: number, goal: number): boolean {
    if (!this.areConnected(start, goal)) return false;
    const { open, cost, reachedIn, weights, columns } = this;
    const search = ++this.searches;
    open.size = 0;
    open.push(goal, 0);
    cost[goal] = 0;
    for (let cell = open.pop(); cell !== start; cell = open.pop()) {
      if (reachedIn[cell] === -search) continue;
      reachedIn[cell] = -search;
      for (let way = 0; way < 8; way++) {
        const neighbour = this.neighbour(cell, way);
        if (neighbour < 0 || reachedIn[neighbour] === -search) continue;
        const through = cost[cell]! + weights[cell]! * (way < 4 ? 1 : Math.SQRT2);
        if (reachedIn[neighbour] === search && cost[neighbour]! <= through) continue;
        reachedIn[neighbour] = search;
        cost[neighbour] = through;
        this.next[neighbour] = cell;
        const across = Math.abs((neighbour % columns) - (start % columns));
        const up = Math.abs(Math.floor(neighbour / columns) - Math.floor(start / columns));
        open.push(neighbour, through + Math.max(across, up) + (Math.SQRT2 - 1) * Math.min(across, up));
      }
    }
    return true;
  }

  /** -1 if that step cannot be taken. */
  private neighbour(cell: number, way: number): number {
    const { columns, weights } = this;
    const column = (cell % columns) + STEP_X[way]!;
    const rise = STEP_Y[way]! * columns;
    const target = cell + rise + STEP_X[way]!;
    if (column < 0 || column >= columns || target < 0 || target >= weights.length) return -1;
    const isOpen =
      weights[target] !== BLOCKED && weights[cell + rise] !== BLOCKED && weights[target - rise] !== BLOCKED;
    return isOpen ? target : -1;
  }

  private flood(first: number, region: number): void {
    const waiting = [first];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (cell < 0 || this.regions[cell] !== 0) continue;
      this.regions[cell] = region;
      for (let way = 0; way < 4; way++) waiting.push(this.neighbour(cell, way));
    }
  }
}
