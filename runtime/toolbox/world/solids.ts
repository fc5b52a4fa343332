import type { LevelObject, LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { isInPolygon } from "../../maths/plane.ts";
import type { Box, Segment } from "../navigation/walls.ts";

type Tiles = LevelObjectOf<"tiles">;

/** Something that blocks the way: its edges, and whether a point lies within it. */
export interface Solid {
  outline: Segment[];
  covers(x: number, y: number): boolean;
}

export function outlineOf(points: readonly Point[], closed: boolean): Segment[] {
  const ends = closed ? [...points.slice(1), points[0]!] : points.slice(1);
  return ends.map((end, i) => [...points[i]!, ...end]);
}

function polygon(corners: readonly Point[]): Solid {
  const left = corners.reduce((least, [x]) => Math.min(least, x), Infinity);
  const right = corners.reduce((most, [x]) => Math.max(most, x), -Infinity);
  return { outline: outlineOf(corners, true), covers: (x, y) => x >= left && x <= right && isInPolygon(x, y, corners) };
}

/** Rows count from the bottom here, as y does. */
function isSolidTile({ rows }: Tiles, column: number, row: number): boolean {
  return rows[rows.length - 1 - row]?.[column] === "#";
}

function tiles(object: Tiles): Solid {
  const { at, rows, size = 2 } = object;
  const outline: Segment[] = [];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[rows.length - 1 - row]!.length; column++) {
      if (!isSolidTile(object, column, row)) continue;
      const [left, bottom] = [at[0] + column * size, at[1] + row * size];
      const [right, top] = [at[0] + (column + 1) * size, at[1] + (row + 1) * size];
      if (!isSolidTile(object, column - 1, row)) outline.push([left, bottom, left, top]);
      if (!isSolidTile(object, column + 1, row)) outline.push([right, bottom, right, top]);
      if (!isSolidTile(object, column, row - 1)) outline.push([left, bottom, right, bottom]);
      if (!isSolidTile(object, column, row + 1)) outline.push([left, top, right, top]);
    }
  }
  return {
    outline,
    covers: (x, y) => isSolidTile(object, Math.floor((x - at[0]) / size), Math.floor((y - at[1]) / size)),
  };
}

export function solidOf(object: LevelObject, box: Box): Solid | undefined {
  if (object.type === "tiles") return tiles(object);
  if (object.type === "terrain") {
    const { points } = object;
    return polygon([...points, [points.at(-1)![0], box.bottom - 1], [points[0]![0], box.bottom - 1]]);
  }
  if (object.type !== "wall") return undefined;
  const isFilled = (object.closed ?? true) && object.points.length > 2;
  return isFilled ? polygon(object.points) : { outline: outlineOf(object.points, false), covers: () => false };
}
