import { octile } from "./cell-grid.ts";
import { DeadEnds } from "./dead-ends.ts";
import { type Graph, type LinkVisitor, Search } from "./search.ts";

const LANDMARKS = 12;

/**
 * Exact distances between tiles, in eight directions and never cutting a corner. It is A* that jumps along rows, columns
 * and diagonals to the next tile at which a shortest way could turn (jump point search), with all jumps worked out first.
 */
export class TileDistances implements Graph {
  readonly size: number;
  /** Of the grid with a blocked border round it. */
  private readonly width: number;
  /** Open, and in no dead end. */
  private readonly free: Uint8Array;
  /** For each tile and direction: the steps to the next jump point, or minus the steps that it can go before a wall. */
  private readonly jumps: Int32Array;
  private readonly search = new Search();
  private readonly deadEnds: DeadEnds;
  private readonly isOpen: Uint8Array;
  /** The goal, and the columns and rows to it from the tile being expanded. */
  private goal = -1;
  private toX = 0;
  private toY = 0;
  /** For each tile, its distance from each landmark. They give far better estimates in a maze, but take time to make. */
  private landmarks: Float64Array | undefined;
  private workSoFar = 0;

  constructor(columns: number, rows: number, isFree: (column: number, row: number) => boolean) {
    this.width = columns + 2;
    this.size = this.width * (rows + 2);
    this.free = new Uint8Array(this.size);
    this.jumps = new Int32Array(this.size * 9);
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) this.free[this.tileAt(column, row)] = +isFree(column, row);
    this.isOpen = this.free.slice();
    this.deadEnds = new DeadEnds(this.free, this.width);
    for (const by of [-1, 1]) {
      this.measureJumps(by, 0);
      this.measureJumps(0, by);
    }
    for (const across of [-1, 1]) for (const up of [-1, 1]) this.measureJumps(across, up);
  }

  /** Nothing if there is no way. Both tiles must be on the grid. */
  between(fromColumn: number, fromRow: number, toColumn: number, toRow: number): number | undefined {
    const { search } = this;
    const [from, to] = [this.tileAt(fromColumn, fromRow), this.tileAt(toColumn, toRow)];
    if (!this.isOpen[from] || !this.isOpen[to]) return undefined;
    const { start, goal, steps } = this.deadEnds.leave(from, to);
    this.goal = goal;
    const isFound = search.begin(this, start, goal, "a-star").advance() === "found";
    const distance = isFound ? steps + search.costTo(goal) : undefined;
    this.workSoFar += search.expansions;
    if (isFound && !this.landmarks && this.workSoFar > this.size) this.placeLandmarks(start);
    return distance;
  }

  estimate(from: number, to: number): number {
    const { width, landmarks } = this;
    const up = ((from / width) | 0) - ((to / width) | 0);
    let least = octile(from - to - up * width, up);
    for (let i = 0; landmarks && i < LANDMARKS; i++) {
      const apart = Math.abs(landmarks[from * LANDMARKS + i]! - landmarks[to * LANDMARKS + i]!);
      if (apart > least) least = apart;
    }
    return least;
  }

  visitLinks(tile: number, visitor: LinkVisitor, cameFrom: number): void {
    const { width, free, goal } = this;
    const row = (tile / width) | 0;
    const rise = row - ((cameFrom / width) | 0);
    const up = signOf(rise);
    const across = signOf(tile - cameFrom - rise * width);
    this.toY = ((goal / width) | 0) - row;
    this.toX = goal - tile - this.toY * width;
    if (cameFrom < 0) {
      for (let x = -1; x <= 1; x++)
        for (let y = -1; y <= 1; y++) if (x !== 0 || y !== 0) this.jump(tile, x, y, visitor);
      return;
    }
    this.jump(tile, across, up, visitor);
    if (across !== 0 && up !== 0) {
      this.jump(tile, across, 0, visitor);
      this.jump(tile, 0, up, visitor);
      return;
    }
    // Going straight, it need only turn round the end of a wall that it has just passed.
    for (let side = -1; side <= 1; side += 2) {
      const x = (side * up) | 0;
      const y = (side * across) | 0;
      if (free[tile + x - across + (y - up) * width]) continue;
      this.jump(tile, x, y, visitor);
      this.jump(tile, x + across, y + up, visitor);
    }
  }

  private tileAt(column: number, row: number): number {
    return (row + 1) * this.width + column + 1;
  }

  private canStep(tile: number, across: number, up: number): boolean {
    const { free, width } = this;
    return (free[tile + across]! & free[tile + up * width]! & free[tile + across + up * width]!) === 1;
  }

  /** Stops short where it draws level with the goal. */
  private jump(tile: number, across: number, up: number, visitor: LinkVisitor): void {
    const { width, toX, toY } = this;
    const jump = this.jumps[slotOf(tile, across, up)]!;
    if (jump === 0) return;
    const isDiagonal = across !== 0 && up !== 0;
    const isInLine = (across === 0 ? toX : toY) === 0;
    const level = isDiagonal
      ? Math.min((toX * across) | 0, (toY * up) | 0)
      : isInLine
        ? (toX * across + toY * up) | 0
        : 0;
    const steps = level > 0 && level <= Math.abs(jump) ? level : jump;
    if (steps > 0) visitor.link(tile + steps * (across + up * width), isDiagonal ? steps * Math.SQRT2 : steps);
  }

  /** The diagonals go by the straight jumps. */
  private measureJumps(across: number, up: number): void {
    const { free, jumps, width, size } = this;
    const step = across + up * width;
    const side = up + across * width;
    for (let i = 0; i < size; i++) {
      const tile = step > 0 ? size - 1 - i : i;
      if (!free[tile] || !this.canStep(tile, across, up)) continue;
      const next = tile + step;
      const isJumpPoint =
        across !== 0 && up !== 0
          ? jumps[slotOf(next, across, 0)]! > 0 || jumps[slotOf(next, 0, up)]! > 0
          : free[next + side]! > free[tile + side]! || free[next - side]! > free[tile - side]!;
      const onward = jumps[slotOf(next, across, up)]!;
      jumps[slotOf(tile, across, up)] = isJumpPoint ? 1 : onward > 0 ? onward + 1 : onward - 1;
    }
  }

  /** Each goes as far as it can from those before it. Tiles that they cannot reach stay at 0, which misleads no search. */
  private placeLandmarks(first: number): void {
    const { size, width, search } = this;
    const everyStep: Graph = {
      size,
      estimate: () => 0,
      visitLinks: (tile, visitor) => {
        for (let x = -1; x <= 1; x++)
          for (let y = -1; y <= 1; y++)
            if (this.canStep(tile, x, y)) visitor.link(tile + x + y * width, x * y === 0 ? 1 : Math.SQRT2);
      },
    };
    const landmarks = new Float64Array(size * LANDMARKS);
    const nearest = new Float64Array(size).fill(Infinity);
    for (let i = 0, landmark = first; i < LANDMARKS; i++) {
      search.begin(everyStep, landmark, -1, "dijkstra").advance();
      for (let tile = 0, furthest = 0; tile < size; tile++) {
        if (!search.isExpanded(tile)) continue;
        landmarks[tile * LANDMARKS + i] = search.costTo(tile);
        nearest[tile] = Math.min(nearest[tile]!, search.costTo(tile));
        if (nearest[tile]! <= furthest) continue;
        furthest = nearest[tile]!;
        landmark = tile;
      }
    }
    this.landmarks = landmarks;
  }
}

/** Whole numbers stay whole for the compiler only while none can be -0, hence this and each `| 0`. */
function signOf(value: number): number {
  return value > 0 ? 1 : value < 0 ? -1 : 0;
}

function slotOf(tile: number, across: number, up: number): number {
  return tile * 9 + 4 + across + 3 * up;
}
