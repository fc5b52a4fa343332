import { length, type Vector } from "../../maths/plane.ts";
import type { CellGrid } from "../navigation/cell-grid.ts";
import { Flood, openGrid } from "../navigation/flood.ts";
import type { Draft, InfluenceMap, Stamp } from "../world/state.ts";
import type { Body, World } from "../world/world.ts";

type Source = Extract<Stamp, Vector>;

const flood = new Flood();

/** Each team has its own, since "enemies" means others to each. */
export function mapCalled({ world, team }: Pick<Body, "world" | "team">, name: string): InfluenceMap | undefined {
  const { maps } = world.state;
  for (let i = 0; i < maps.length; i++) if (maps[i]!.name === name && maps[i]!.team === team) return maps[i];
  return undefined;
}

/** That of the nearest cell on the same side of any wall. */
export function influenceAt({ level }: World, map: InfluenceMap | undefined, place: Readonly<Vector>): number {
  if (!map) return 0;
  const grid = openGrid(level, map.cellSize);
  const cell = grid.size === map.values.length ? grid.freeCellNear(place) : -1;
  return cell < 0 ? 0 : map.values[cell]!;
}

// Each of these returns its work, in cells.

function fallOff({ level: { box } }: World, grid: CellGrid, source: Source, values: number[]): number {
  const { x, y, range, strength } = source;
  const { cellSize, columns, rows } = grid;
  const firstColumn = Math.max(0, Math.floor((x - range - box.left) / cellSize));
  const lastColumn = Math.min(columns - 1, Math.floor((x + range - box.left) / cellSize));
  const lastRow = Math.min(rows - 1, Math.floor((y + range - box.bottom) / cellSize));
  let work = 1;
  for (let row = Math.max(0, Math.floor((y - range - box.bottom) / cellSize)); row <= lastRow; row++) {
    for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++, work++) {
      const metres = length(grid.xOf(cell) - x, grid.yOf(cell) - y);
      if (metres < range && grid.isFree(cell)) values[cell]! += strength * (1 - metres / range);
    }
  }
  return work;
}

function floodOut(grid: CellGrid, source: Source, values: number[]): number {
  const start = grid.freeCellNear(source);
  if (start < 0 || source.range <= 0) return 1;
  flood.spread(grid, start, source.range);
  for (let i = 0; i < flood.count; i++) {
    const cell = flood.cells[i]!;
    values[cell]! += source.strength * (1 - flood.metresTo(cell) / source.range);
  }
  return flood.count;
}

const place: Vector = { x: 0.5, y: 0.5 };

function addMap(world: World, grid: CellGrid, other: InfluenceMap | undefined, weight: number, values: number[]) {
  for (let cell = 0; other && cell < grid.size; cell++) {
    place.x = grid.xOf(cell);
    place.y = grid.yOf(cell);
    if (grid.isFree(cell)) values[cell]! += weight * influenceAt(world, other, place);
  }
  return grid.size;
}

const neighbours = {
  values: [] as number[],
  sum: 0.5,
  count: 0,
  link(cell: number): void {
    this.sum += this.values[cell]!;
    this.count++;
  },
};

/** Only linked cells are neighbours, so nothing seeps through a wall. */
function filterCells(grid: CellGrid, draft: Draft, budget: number): number {
  const { values, filtered } = draft;
  const work = Math.min(Math.ceil(budget), grid.size - filtered.length);
  neighbours.values = values;
  for (let i = 0; i < work; i++) {
    const own = values[filtered.length]!;
    neighbours.sum = own;
    neighbours.count = 1;
    grid.visitLinks(filtered.length, neighbours);
    const mean = neighbours.sum / neighbours.count;
    const sharp = 2 * own - mean;
    // Sharpening would otherwise ring a danger with a safety that is not there.
    filtered.push(draft.filter === "blur" ? mean : sharp * own > 0 ? sharp : 0);
  }
  if (filtered.length === grid.size) {
    draft.values = filtered;
    draft.filtered = [];
    draft.passesLeft--;
  }
  return work;
}

/** Works on a map's draft, and puts it in the map's place once it is whole. A stamp is never split. */
export function advanceDraft(world: World, map: InfluenceMap, budget: number): void {
  const grid = openGrid(world.level, map.cellSize);
  let left = budget - map.debt;
  const { draft } = map;
  while (draft && left > 0 && (draft.stamps.length > 0 || draft.passesLeft > 0)) {
    const stamp = draft.stamps.pop();
    if (!stamp) left -= filterCells(grid, draft, left);
    else if ("map" in stamp)
      left -= addMap(world, grid, mapCalled({ world, team: map.team }, stamp.map), stamp.strength, draft.values);
    else left -= stamp.floods ? floodOut(grid, stamp, draft.values) : fallOff(world, grid, stamp, draft.values);
  }
  map.debt = Math.max(0, -left);
  if (!draft || draft.stamps.length > 0 || draft.passesLeft > 0) return;
  map.values = draft.values;
  map.draft = null;
  map.finishedAt = world.state.time;
}
