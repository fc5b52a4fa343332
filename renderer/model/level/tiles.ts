import type { Point } from "../../../schemas/formats/values.ts";
import { tidyPoint } from "../world/canvas/geometry.ts";

export interface TileGrid {
  at: Point;
  size: number;
  rows: string[];
}

const SOLID = "#";
const FREE = ".";
/** A stray click far away must not make a grid of millions. */
const MOST_TILES_ACROSS = 1000;

/** Column and row from the bottom left; either may lie outside the grid. */
export function cellAt({ at, size }: TileGrid, place: Point): Point {
  return [Math.floor((place[0] - at[0]) / size), Math.floor((place[1] - at[1]) / size)];
}

export function isSolid(grid: TileGrid, place: Point): boolean {
  const [column, row] = cellAt(grid, place);
  return grid.rows[grid.rows.length - 1 - row]?.[column] === SOLID;
}

/** The grid grows to take in a solid tile outside it. Unchanged, it is the same object. */
export function withTile(grid: TileGrid, place: Point, solid: boolean): TileGrid {
  if (isSolid(grid, place) === solid) return grid;
  const { at, size } = grid;
  const [column, row] = cellAt(grid, place);
  const [left, below] = [Math.max(0, -column), Math.max(0, -row)];
  const width = left + Math.max(column + 1, ...grid.rows.map((text) => text.length));
  const height = below + Math.max(row + 1, grid.rows.length);
  if (solid && Math.max(width, height) > MOST_TILES_ACROSS) return grid;
  const rows = Array.from({ length: height }, (_, up) => {
    const text = (FREE.repeat(left) + (grid.rows[grid.rows.length - 1 - up + below] ?? "")).padEnd(width, FREE);
    if (up !== row + below) return text;
    return text.slice(0, column + left) + (solid ? SOLID : FREE) + text.slice(column + left + 1);
  });
  return { at: tidyPoint([at[0] - left * size, at[1] - below * size]), size, rows: rows.reverse() };
}
