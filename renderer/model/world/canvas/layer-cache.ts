import { type Camera, toScreen, visibleBox } from "./camera.ts";
import { isInBox } from "./geometry.ts";
import { Pen } from "./pen.ts";

/** How far a panning camera gets before the picture must be drawn again, in pixels. */
const MARGIN = 128;

function covers(picture: Camera, view: Camera): boolean {
  const { min, max } = visibleBox(view);
  return isInBox(min, visibleBox(picture)) && isInBox(max, visibleBox(picture));
}

/** Keeps a picture of what stands still, so that a frame costs one copy of it. */
export class LayerCache {
  private readonly canvas = document.createElement("canvas");
  private camera: Camera | undefined;
  private inputs: readonly unknown[] = [];

  /** Calls `draw` only if the zoom or one of `inputs` changed, or the camera left the picture. */
  paint(pen: Pen, inputs: readonly unknown[], draw: (pen: Pen) => void): void {
    const { camera, ratio } = pen;
    const all = [camera.scale, ratio, ...inputs];
    const isCurrent = all.every((input, index) => input === this.inputs[index]);
    if (!this.camera || !isCurrent || !covers(this.camera, camera)) {
      // While the content or the zoom is changing, a margin would be thrown away unused.
      const margin = isCurrent ? MARGIN : 0;
      this.camera = { ...camera, width: camera.width + 2 * margin, height: camera.height + 2 * margin };
      this.inputs = all;
      draw(Pen.on(this.canvas, this.camera, ratio));
    }
    const [x, y] = toScreen(camera, this.camera.centre);
    const [left, top] = [x - this.camera.width / 2, y - this.camera.height / 2];
    pen.onScreen((context) => {
      // On whole device pixels the copy is sharp, and needs no resampling.
      context.resetTransform();
      context.drawImage(this.canvas, Math.round(left * ratio), Math.round(top * ratio));
    });
  }
}
