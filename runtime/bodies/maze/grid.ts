import { clamp, length, type Vector } from "../../maths/plane.ts";
import type { LevelMap } from "../../toolbox/world/level-map.ts";

/** Directions count quarter turns from +x: right, up, left, down. */
export const DIRECTIONS = 4;
export const STEP_X: readonly number[] = [1, 0, -1, 0];
export const STEP_Y: readonly number[] = [0, 1, 0, -1];

export function opposite(direction: number): number {
  return (direction + 2) % DIRECTIONS;
}

const MOST_TILES = 250_000;
/** More steps than any way has. */
export const UNREACHABLE = MOST_TILES;

const grids = new WeakMap<LevelMap, Grid>();

/** The level's first `tiles` object, carried on to the bounds. A tile is one number, counted row by row from the bottom. */
export class Grid {
  readonly size: number;
  private readonly left: number;
  private readonly bottom: number;
  private readonly columns: number;
  private readonly rows: number;
  /** For each tile, a bit for each direction in which it can be left. */
  private readonly exits: Uint8Array;
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private stepsAreTo = -1;

  /** Throws if the level holds too many tiles. */
  static of(level: LevelMap): Grid {
    if (!grids.has(level)) grids.set(level, new Grid(level));
    return grids.get(level)!;
  }

  private constructor(level: LevelMap) {
    const { box } = level;
    const { at = [box.left, box.bottom], size = 2 } = level.all("tiles")[0] ?? {};
    this.size = size;
    this.left = at[0] - Math.floor((at[0] - box.left) / size) * size;
    this.bottom = at[1] - Math.floor((at[1] - box.bottom) / size) * size;
    this.columns = Math.max(1, Math.floor((box.right - this.left) / size));
    this.rows = Math.max(1, Math.floor((box.top - this.bottom) / size));
    const count = this.columns * this.rows;
    if (count > MOST_TILES) {
      throw new Error(`The level's bounds hold ${count} tiles of ${size} m. Tanks and ghosts manage ${MOST_TILES}.`);
    }
    this.exits = new Uint8Array(count);
    this.steps = new Int32Array(count);
    this.queue = new Int32Array(count);
    for (let tile = 0; tile < count; tile++) {
      if (tile % this.columns < this.columns - 1) this.join(level, tile, 0);
      if (tile + this.columns < count) this.join(level, tile, 1);
    }
  }

  xOf(tile: number): number {
    return this.left + ((tile % this.columns) + 0.5) * this.size;
  }

  yOf(tile: number): number {
    return this.bottom + (Math.floor(tile / this.columns) + 0.5) * this.size;
  }

  gap(tile: number, to: Readonly<Vector>): number {
    return length(this.xOf(tile) - to.x, this.yOf(tile) - to.y);
  }

  /** The nearest tile that has a way out. */
  tileNear(point: Readonly<Vector>): number {
    const column = clamp(Math.floor((point.x - this.left) / this.size), 0, this.columns - 1);
    const row = clamp(Math.floor((point.y - this.bottom) / this.size), 0, this.rows - 1);
    let best = row * this.columns + column;
    if (this.exits[best] !== 0) return best;
    for (let tile = 0; tile < this.exits.length; tile++) {
      if (this.exits[tile] === 0) continue;
      if (this.exits[best] === 0 || this.gap(tile, point) < this.gap(best, point)) best = tile;
    }
    return best;
  }

  isOpen(tile: number, direction: number): boolean {
    return (this.exits[tile]! & (1 << direction)) !== 0;
  }

  beside(tile: number, direction: number): number {
    return tile + STEP_X[direction]! + STEP_Y[direction]! * this.columns;
  }

  exitCount(tile: number): number {
    let count = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) if (this.isOpen(tile, direction)) count++;
    return count;
  }

  /** By the shortest way. Asking again about the same goal costs nothing. */
  stepsBetween(tile: number, goal: number): number {
    if (this.stepsAreTo !== goal) this.flood(goal);
    return this.steps[tile]!;
  }

  private flood(goal: number): void {
    const { steps, queue } = this;
    this.stepsAreTo = goal;
    steps.fill(UNREACHABLE);
    steps[goal] = 0;
    queue[0] = goal;
    for (let head = 0, tail = 1; head < tail; head++) {
      const tile = queue[head]!;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = this.beside(tile, direction);
        if (!this.isOpen(tile, direction) || steps[next] !== UNREACHABLE) continue;
        steps[next] = steps[tile]! + 1;
        queue[tail++] = next;
      }
    }
  }

  private join(level: LevelMap, tile: number, direction: number): void {
    const next = this.beside(tile, direction);
    const [x, y] = [this.xOf(tile), this.yOf(tile)];
    if (level.isSolid(x, y) || !level.walls.isClear(x, y, this.xOf(next), this.yOf(next), this.size / 4)) return;
    this.exits[tile]! |= 1 << direction;
    this.exits[next]! |= 1 << opposite(direction);
  }
}
