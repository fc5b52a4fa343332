import type { Point } from "../../../../schemas/formats/values.ts";
import type { Box } from "../canvas/geometry.ts";
import { noise } from "../canvas/palette.ts";
import { type Pen, pathOf } from "../canvas/pen.ts";

const FACETS = 12;
const PIXELS = 768;

let texture: HTMLCanvasElement | undefined;

/** A jittered grid cut into shaded triangles. The jitter repeats, so the tile has no seam. */
function drawTexture(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const chance = (column: number, row: number, salt: number) =>
    noise(((column + FACETS) % FACETS) + salt * 17, (row + FACETS) % FACETS);
  const corner = (column: number, row: number): Point => [
    ((column + 0.75 * chance(column, row, 1)) * PIXELS) / FACETS,
    ((row + 0.75 * chance(column, row, 2)) * PIXELS) / FACETS,
  ];
  for (let column = -1; column < FACETS; column++) {
    for (let row = -1; row < FACETS; row++) {
      for (const half of [0, 1]) {
        const facet = pathOf([corner(column, row), corner(column + half, row + 1 - half), corner(column + 1, row + 1)]);
        context.fillStyle = `hsl(248 11% ${21.5 + 5 * chance(column, row, 3 + half)}%)`;
        context.strokeStyle = context.fillStyle;
        context.fill(facet);
        context.stroke(facet);
      }
    }
  }
  return canvas;
}

/** Fixed to the world, with facets in proportion to the level. */
export function rockPattern(pen: Pen, { min, max }: Box): CanvasPattern | string {
  texture ??= drawTexture();
  const pattern = pen.context.createPattern(texture, "repeat");
  const metres = 2 ** Math.round(Math.log2(Math.max(max[0] - min[0], max[1] - min[1], 8) / 3));
  pattern?.setTransform(new DOMMatrix().scale(metres / PIXELS));
  return pattern ?? "#3a3744";
}
