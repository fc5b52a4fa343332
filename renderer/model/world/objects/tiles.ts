import { visibleBox } from "../canvas/camera.ts";
import { boxAround } from "../canvas/geometry.ts";
import type { Pen } from "../canvas/pen.ts";
import { remembered, type Shape, tileBox } from "./shapes.ts";

/** With more in view than this, outlining them takes too long, and they are too small for it to show. */
const MOST_OUTLINED = 12_000;
/** Pixels beyond the view from which a tile's halo can reach into it. */
const HALO = 24;

/** The rows, from the top, and the columns that are in view. */
function inView(pen: Pen, tiles: Shape<"tiles">) {
  const { min, max } = visibleBox(pen.camera);
  const view = boxAround([min, max], HALO * pen.px);
  const box = tileBox(tiles);
  const count = (metres: number, most: number) => Math.max(0, Math.min(metres, most)) / tiles.size;
  const [width, height] = [box.max[0] - box.min[0], box.max[1] - box.min[1]];
  return {
    top: Math.floor(count(box.max[1] - view.max[1], height)),
    bottom: Math.ceil(count(box.max[1] - view.min[1], height)),
    left: Math.floor(count(view.min[0] - box.min[0], width)),
    right: Math.ceil(count(view.max[0] - box.min[0], width)),
  };
}

export function areTooManyToOutline(pen: Pen, tiles: Shape<"tiles">): boolean {
  const { top, bottom, left, right } = inView(pen, tiles);
  return (bottom - top) * (right - left) > MOST_OUTLINED;
}

/** The solid tiles in view, a rectangle for each run in a row. */
export function tilesPath(pen: Pen, tiles: Shape<"tiles">): Path2D {
  const { at, size, rows } = tiles;
  const { top, bottom, left, right } = inView(pen, tiles);
  const path = new Path2D();
  for (const [index, row] of rows.slice(top, bottom).entries()) {
    const y = at[1] + (rows.length - 1 - top - index) * size;
    for (const run of row.slice(left, right).matchAll(/#+/g))
      path.rect(at[0] + (left + run.index) * size, y, run[0].length * size, size);
  }
  return path;
}

/** A pixel for each tile, with the bottom row first, as y points up. */
const maskOf = remembered(({ rows }: Shape<"tiles">) => {
  const mask = new OffscreenCanvas(Math.max(1, ...rows.map((row) => row.length)), rows.length).getContext("2d");
  for (const [y, row] of rows.toReversed().entries())
    for (const run of row.matchAll(/#+/g)) mask?.fillRect(run.index, y, run[0].length, 1);
  return mask;
});

export function drawTilesFlat({ context, px }: Pen, tiles: Shape<"tiles">, colour: string): void {
  const mask = maskOf(tiles);
  if (!mask) return;
  const { width, height } = mask.canvas;
  mask.globalCompositeOperation = "source-atop";
  mask.fillStyle = colour;
  mask.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = tiles.size < 2 * px;
  context.drawImage(mask.canvas, ...tiles.at, width * tiles.size, height * tiles.size);
  context.imageSmoothingEnabled = true;
}
