import type { Point } from "../../../../schemas/formats/values.ts";
import { type Box, centreOf } from "./geometry.ts";

/** A view of the world. The screen is in CSS pixels with y down; the world in metres with y up. */
export interface Camera {
  centre: Point;
  /** Pixels to the metre. */
  scale: number;
  width: number;
  height: number;
}

const clampScale = (scale: number) => Math.min(400, Math.max(0.005, scale));

export function toScreen({ centre, scale, width, height }: Camera, [x, y]: Point): Point {
  return [width / 2 + (x - centre[0]) * scale, height / 2 - (y - centre[1]) * scale];
}

export function toWorld({ centre, scale, width, height }: Camera, [x, y]: Point): Point {
  return [centre[0] + (x - width / 2) / scale, centre[1] - (y - height / 2) / scale];
}

export function visibleBox(camera: Camera): Box {
  return { min: toWorld(camera, [0, camera.height]), max: toWorld(camera, [camera.width, 0]) };
}

/** Drags the world by that many pixels. */
export function panBy(camera: Camera, [x, y]: Point): Camera {
  return { ...camera, centre: [camera.centre[0] - x / camera.scale, camera.centre[1] + y / camera.scale] };
}

/** What lies under `pixel` stays under it. */
export function zoomAt(camera: Camera, pixel: Point, factor: number): Camera {
  const zoomed = { ...camera, scale: clampScale(camera.scale * factor) };
  const drifted = toScreen(zoomed, toWorld(camera, pixel));
  return panBy(zoomed, [pixel[0] - drifted[0], pixel[1] - drifted[1]]);
}

export function fitTo(camera: Camera, box: Box, padding: number): Camera {
  const across = (pixels: number, metres: number) => Math.max(pixels - 2 * padding, pixels / 2) / Math.max(metres, 1);
  const scale = Math.min(across(camera.width, box.max[0] - box.min[0]), across(camera.height, box.max[1] - box.min[1]));
  return { ...camera, centre: centreOf(box), scale: clampScale(scale) };
}

/** The least of 1, 2, 5, 10, 20, … metres that spans at least `pixels`. */
export function roundStep(camera: Camera, pixels: number): number {
  const metres = pixels / camera.scale;
  const power = 10 ** Math.floor(Math.log10(metres));
  return power * ([1, 2, 5].find((step) => step * power >= metres) ?? 10);
}
