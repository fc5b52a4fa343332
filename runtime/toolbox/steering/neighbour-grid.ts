import { length } from "../../maths/plane.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/world.ts";

/** However far the bodies are spread, the grid has no more cells than this for each. */
const CELLS_PER_BODY = 4;

/**
 * All that can be touched, as it was when first asked for after the world's last update, sorted by cell. The cells of a row
 * lie one after another, so a query reads one run for each row.
 */
export class NeighbourGrid {
  xs = new Float64Array(0);
  ys = this.xs;
  vxs = this.xs;
  vys = this.xs;
  /** The direction of travel as a unit vector, or 0. */
  aheadXs = this.xs;
  aheadYs = this.xs;
  radii = this.xs;
  ids = this.xs;
  /** Places in the lists above, which `gather` fills in. */
  found = new Int32Array(0);
  private kins = this.found;
  private cells = this.found;
  private starts = this.found;
  /** Each pair of a team and a kind that is about now. Those beyond the count are left over, to be written over. */
  private readonly teams: string[] = [];
  private readonly kinds: string[] = [];
  private kindCount = 0;
  private left = 0.5;
  private bottom = 0.5;
  private cellsPerMetre = 0.5;
  private columns = 0;
  private rows = 0;
  private revision = -1;

  constructor(private readonly world: World) {}

  /** Lists in `found` the others within `radius`, and counts them. Kin are of its own team and kind. */
  gather(body: Entity, radius: number, kinOnly: boolean): number {
    if (this.revision !== this.world.revision) this.sort(radius);
    const { xs, ys, found, starts, columns, cellsPerMetre } = this;
    const { x, y } = body;
    const firstColumn = Math.max(0, Math.min((x - radius - this.left) * cellsPerMetre, columns - 1)) | 0;
    const lastColumn = Math.max(0, Math.min((x + radius - this.left) * cellsPerMetre, columns - 1)) | 0;
    const firstRow = Math.max(0, Math.min((y - radius - this.bottom) * cellsPerMetre, this.rows - 1)) | 0;
    const lastRow = Math.max(0, Math.min((y + radius - this.bottom) * cellsPerMetre, this.rows - 1)) | 0;
    const square = radius * radius;
    let near = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      const end = starts[row * columns + lastColumn + 1]!;
      for (let i = starts[row * columns + firstColumn]!; i < end; i++) {
        const dx = xs[i]! - x;
        const dy = ys[i]! - y;
        // Without a branch, which would be guessed wrong half the time.
        found[near] = i;
        near += +(dx * dx + dy * dy < square);
      }
    }
    const { ids, kins } = this;
    const kin = this.kinOf(body);
    let count = 0;
    for (let place = 0; place < near; place++) {
      const i = found[place]!;
      if (ids[i] !== body.id && (!kinOnly || kins[i] === kin)) found[count++] = i;
    }
    return count;
  }

  private kinOf(entity: Entity): number {
    const { teams, kinds, kindCount } = this;
    for (let i = 0; i < kindCount; i++) if (teams[i] === entity.team && kinds[i] === entity.kind) return i;
    teams[kindCount] = entity.team;
    kinds[kindCount] = entity.kind;
    return this.kindCount++;
  }

  private grow(size: number): void {
    for (const list of ["xs", "ys", "vxs", "vys", "aheadXs", "aheadYs", "radii", "ids"] as const)
      this[list] = new Float64Array(size);
    for (const list of ["found", "kins", "cells"] as const) this[list] = new Int32Array(size);
  }

  /** Cells are half as wide as the first query's radius, which is about the quickest for it. */
  private layOut(radius: number): void {
    const { entities, level } = this.world;
    const { left, bottom, right, top } = level.box;
    const most = CELLS_PER_BODY * entities.length + 1;
    const width = right - left;
    const height = top - bottom;
    const size = Math.max(radius / 2 || 0, Math.sqrt((width * height) / most), width / most, height / most);
    this.left = left;
    this.bottom = bottom;
    this.cellsPerMetre = 1 / size;
    this.columns = (width / size + 1) | 0;
    this.rows = (height / size + 1) | 0;
    if (this.xs.length <= entities.length) this.grow(entities.length + (entities.length >> 2) + 8);
    if (this.starts.length <= this.columns * this.rows) this.starts = new Int32Array(2 * this.columns * this.rows);
  }

  /** A counting sort. The outermost cells stand for all beyond them. */
  private sort(radius: number): void {
    this.layOut(radius);
    this.revision = this.world.revision;
    this.kindCount = 0;
    const { entities } = this.world;
    const { starts, cells, columns, rows, cellsPerMetre, left, bottom } = this;
    starts.fill(0, 0, columns * rows + 1);
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i]!;
      const column = Math.max(0, Math.min((entity.x - left) * cellsPerMetre, columns - 1)) | 0;
      const row = Math.max(0, Math.min((entity.y - bottom) * cellsPerMetre, rows - 1)) | 0;
      cells[i] = entity.alive && entity.radius > 0 ? row * columns + column : -1;
      if (cells[i]! >= 0) starts[cells[i]!]!++;
    }
    for (let cell = 1; cell <= columns * rows; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = entities.length - 1; i >= 0; i--) if (cells[i]! >= 0) this.file(entities[i]!, --starts[cells[i]!]!);
  }

  private file(entity: Entity, at: number): void {
    const speed = length(entity.vx, entity.vy) || 1;
    this.xs[at] = entity.x;
    this.ys[at] = entity.y;
    this.vxs[at] = entity.vx;
    this.vys[at] = entity.vy;
    this.aheadXs[at] = entity.vx / speed;
    this.aheadYs[at] = entity.vy / speed;
    this.radii[at] = entity.radius;
    this.ids[at] = entity.id;
    this.kins[at] = this.kinOf(entity);
  }
}

const grids = new WeakMap<World, NeighbourGrid>();

/** For ticks only: between them the bodies have moved on. */
export function gridOf(world: World): NeighbourGrid {
  let grid = grids.get(world);
  if (!grid) {
    grid = new NeighbourGrid(world);
    grids.set(world, grid);
  }
  return grid;
}
