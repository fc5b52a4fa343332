// Where a tile of an orthogonal map lies. All points are pixels, with y down.
import type { Point } from "../../../schemas/formats/values.ts";
import type { Tile } from "./tilesets.ts";

const FLIPPED_ACROSS = 0x8000_0000;
const FLIPPED_DOWN = 0x4000_0000;
const FLIPPED_DIAGONALLY = 0x2000_0000;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A tile's picture, from its cell's top left corner. One that is larger than the cell reaches up and to the right. */
export function boxInCell(tile: Tile, gid: number, [cellWidth, cellHeight]: Point): Box {
  const own: Point = [tile.width ?? cellWidth, tile.height ?? cellHeight];
  const drawn: Point = tile.fitsGrid ? [cellWidth, cellHeight] : own;
  const [width = 0, height = 0] = gid & FLIPPED_DIAGONALLY ? drawn.toReversed() : drawn;
  const [x, y] = tile.offset ?? [0, 0];
  return { left: (x * drawn[0]) / own[0], top: cellHeight - height + (y * drawn[1]) / own[1], width, height };
}

/** The cells whose middles the box covers, counted from its own cell. It has at least one. */
export function cellsUnder({ left, top, width, height }: Box, cell: Point): Box {
  function span(start: number, length: number, step: number): Point {
    const first = Math.ceil(start / step - 0.5);
    const count = Math.ceil((start + length) / step - 0.5) - first;
    return count > 0 ? [first, count] : [Math.floor((start + length / 2) / step), 1];
  }
  const [[column, columns], [row, rows]] = [span(left, width, cell[0]), span(top, height, cell[1])];
  return { left: column, top: row, width: columns, height: rows };
}

/** Where a point of a tile's own picture lies once the tile is flipped as `gid` says, and drawn in `box`. */
export function placedIn(box: Box, tile: Tile, gid: number, [x, y]: Point): Point {
  let [across, down] = [x / (tile.width ?? box.width), y / (tile.height ?? box.height)];
  if (gid & FLIPPED_DIAGONALLY) [across, down] = [down, across];
  if (gid & FLIPPED_ACROSS) across = 1 - across;
  if (gid & FLIPPED_DOWN) down = 1 - down;
  return [box.left + across * box.width, box.top + down * box.height];
}
