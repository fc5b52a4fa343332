import type { Point } from "../../../../schemas/formats/values.ts";
import { type Camera, roundStep, toScreen, visibleBox } from "../../../model/world/canvas/camera.ts";
import { tidy } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";

export const RULER_PIXELS = 18;

/** The multiples of `step` in view along an axis, each with its pixel. */
function marks(camera: Camera, axis: 0 | 1, step: number): { metres: number; pixel: number }[] {
  const { min, max } = visibleBox(camera);
  const first = Math.ceil(min[axis] / step);
  return Array.from({ length: Math.floor(max[axis] / step) - first + 1 }, (_, index) => {
    const metres = (first + index) * step;
    return { metres: tidy(metres), pixel: Math.round(toScreen(camera, [metres, metres])[axis]) };
  });
}

/** Lines are thinned out until they are far enough apart to see between. */
export function drawGrid(pen: Pen, grid: number): void {
  const { camera } = pen;
  const step = grid * Math.max(1, roundStep({ ...camera, scale: camera.scale * grid }, 14));
  pen.onScreen((context) => {
    for (const [every, colour] of [
      [step, "#ffffff07"],
      [step * 5, "#ffffff0c"],
    ] as const) {
      context.fillStyle = colour;
      for (const { pixel } of marks(camera, 0, every)) context.fillRect(pixel, 0, 1, camera.height);
      for (const { pixel } of marks(camera, 1, every)) context.fillRect(0, pixel, camera.width, 1);
    }
  });
}

export function drawRulers(pen: Pen, pointer: Point | undefined): void {
  const { camera } = pen;
  const step = roundStep(camera, 56);
  pen.onScreen((context) => {
    context.font = '9px "Inter Variable", system-ui, sans-serif';
    context.textAlign = "left";
    context.textBaseline = "middle";
    for (const axis of [0, 1] as const) {
      // The left ruler is the top one turned a quarter, so that its numbers read upwards.
      const along = (pixel: number) => (axis === 0 ? pixel : camera.height - pixel - 1);
      context.save();
      if (axis === 1) context.transform(0, -1, 1, 0, 0, camera.height);
      context.fillStyle = "#12161e";
      context.fillRect(0, 0, axis === 0 ? camera.width : camera.height, RULER_PIXELS);
      context.fillStyle = "#465067";
      for (const { pixel } of marks(camera, axis, step / 5)) context.fillRect(along(pixel), RULER_PIXELS - 3, 1, 3);
      for (const { pixel } of marks(camera, axis, step)) context.fillRect(along(pixel), 4, 1, RULER_PIXELS - 4);
      context.fillStyle = INK.muted;
      for (const { metres, pixel } of marks(camera, axis, step)) context.fillText(String(metres), along(pixel) + 4, 8);
      context.fillStyle = INK.selection;
      if (pointer) context.fillRect(along(Math.round(toScreen(camera, pointer)[axis])), 0, 1, RULER_PIXELS);
      context.restore();
    }
    context.fillStyle = "#12161e";
    context.fillRect(0, 0, RULER_PIXELS, RULER_PIXELS);
    context.fillStyle = INK.muted;
    context.fillText("m", 5, 9);
  });
}
