import { distance, length, type Vector } from "../../maths/plane.ts";
import { Flood, openGrid } from "../navigation/flood.ts";
import { straighten } from "../navigation/smoothing.ts";
import type { LevelMap } from "../world/level-map.ts";

const CELL_SIZE = 1;
/** A way in eight directions is up to this much longer than the same way pulled straight. */
const GRID_EXCESS = 1.09;

const flood = new Flood();
const way: number[] = [];
let wayEnd = 0;

function addToWay(x: number, y: number): void {
  way[wayEnd++] = x;
  way[wayEnd++] = y;
}

/** The metres that sound travels round walls from one place to another; Infinity if that is more than `most`. */
export function soundDistance(level: LevelMap, from: Readonly<Vector>, to: Readonly<Vector>, most: number): number {
  if (!(distance(from, to) <= most)) return Infinity;
  wayEnd = 0;
  addToWay(from.x, from.y);
  if (!level.canSee(from, to)) {
    const grid = openGrid(level, CELL_SIZE);
    const source = grid.freeCellNear(from);
    const ear = grid.freeCellNear(to);
    // Back from the ear, so that the way needs no reversing.
    const range = most * GRID_EXCESS + 4 * grid.cellSize;
    if (!grid.areConnected(source, ear) || !flood.spread(grid, ear, range, source)) return Infinity;
    for (let cell = source; cell >= 0; cell = flood.search.before(cell)) addToWay(grid.xOf(cell), grid.yOf(cell));
  }
  addToWay(to.x, to.y);
  if (wayEnd > 4) wayEnd = straighten(level.walls, way, wayEnd, 0, 0, Infinity);
  let metres = 0;
  for (let at = 2; at < wayEnd; at += 2) metres += length(way[at]! - way[at - 2]!, way[at + 1]! - way[at - 1]!);
  return metres <= most ? metres : Infinity;
}

/** The corners of the way that `soundDistance` has just found. */
export function wayOfSound(): Vector[] {
  return Array.from({ length: wayEnd / 2 }, (_, corner) => ({ x: way[2 * corner]!, y: way[2 * corner + 1]! }));
}
