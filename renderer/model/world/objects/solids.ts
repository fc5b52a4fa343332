import type { Point } from "../../../../schemas/formats/values.ts";
import { visibleBox } from "../canvas/camera.ts";
import { type Box, boxAround, cornersOf } from "../canvas/geometry.ts";
import { INK, type Look } from "../canvas/palette.ts";
import { type Pen, pathOf } from "../canvas/pen.ts";
import { LOOKS } from "./looks.ts";
import { ofType, outlineOf, type Shape } from "./shapes.ts";
import { areTooManyToOutline, drawTilesFlat, tilesPath } from "./tiles.ts";

function beyond(pen: Pen, bounds: Box): Path2D {
  const view = visibleBox(pen.camera);
  const path = pathOf(cornersOf(boxAround([view.min, view.max, bounds.min, bounds.max], 40 * pen.px)), true);
  path.addPath(pathOf(cornersOf(bounds), true));
  return path;
}

/** Walls, tiles and the edge of the world. Every rim goes under every fill, so solids that overlap look like one. */
export function drawSolids(pen: Pen, shapes: readonly Shape[], look: Look, bounds: Box, editing: boolean): void {
  const { solid, rim, halo, enclosed } = LOOKS[look];
  const walls = ofType(shapes, "wall").map(outlineOf);
  const lines = walls.filter((wall) => !wall.filled).map((wall) => pathOf(wall.points));
  const grids = ofType(shapes, "tiles");
  const flat = grids.filter((tiles) => areTooManyToOutline(pen, tiles));
  for (const tiles of flat) drawTilesFlat(pen, tiles, rim);
  const areas = [
    ...walls.filter((wall) => wall.filled).map((wall) => pathOf(wall.points, true)),
    ...grids.filter((tiles) => !flat.includes(tiles)).map((tiles) => tilesPath(pen, tiles)),
    ...(enclosed ? [beyond(pen, bounds)] : []),
  ];
  for (const width of [22, 11]) for (const area of areas) pen.path(area, { stroke: halo, width });
  for (const line of lines) pen.path(line, { stroke: rim, width: look === "track" ? 2 : 3.5 });
  for (const area of areas) pen.path(area, { stroke: rim, width: 4 });
  const fill = solid(pen, bounds);
  // The stroke hides the hairline of rim that would show where two solids only touch.
  for (const area of areas) pen.path(area, { fill, stroke: fill, width: 1.5 });
  if (editing || !enclosed) pen.path(beyond(pen, bounds), { fill: enclosed ? "#0c101866" : "#0c1018c4" });
}

export function drawDoor(pen: Pen, { points }: Shape<"door">, isShut: boolean): void {
  pen.line(points, { stroke: INK.warning, ...(isShut ? { width: 4 } : { dash: [3, 5], alpha: 0.6 }) });
  for (const post of points) pen.circle(post, 3 * pen.px, { fill: INK.warning });
}

/** A plank, with a broken line under it for the side that lets bodies through. */
export function drawPlatform(pen: Pen, { points }: Shape<"platform">): void {
  const lowered = (pixels: number) => points.map(([x, y]): Point => [x, y - pixels * pen.px]);
  pen.line(lowered(2), { stroke: "#c99a5b", width: 4, cap: "butt" });
  pen.line(lowered(6), { stroke: "#c99a5b", width: 4, cap: "butt", dash: [2, 6], alpha: 0.55 });
}

export function drawTerrain(pen: Pen, { points }: Shape<"terrain">, bounds: Box): void {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return;
  const { min, max } = boxAround(points);
  const floor = Math.min(bounds.min[1], min[1]);
  const fill = pen.context.createLinearGradient(0, max[1], 0, floor);
  fill.addColorStop(0, "#35633a");
  fill.addColorStop(1, "#1d3723");
  pen.polygon([[first[0], floor], ...points, [last[0], floor]], { fill });
  pen.line(points, { stroke: "#6fb56a", width: 2 });
}
