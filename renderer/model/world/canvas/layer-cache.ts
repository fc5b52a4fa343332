import { type Camera, toScreen, visibleBox } from "./camera.ts";
import { isInBox } from "./geometry.ts";
import { Pen } from "./pen.ts";

/** How far a panning camera gets before the picture must be drawn again, in pixels. */
const MARGIN = 128;
const MOST_STRETCH = 0.15;

function covers(picture: Camera, view: Camera): boolean {
  const { min, max } = visibleBox(view);
  return isInBox(min, visibleBox(picture)) && isInBox(max, visibleBox(picture));
}

/** Keeps a picture of what stands still, so that a frame costs one copy of it. */
export class LayerCache {
  private readonly canvas = document.createElement("canvas");
  private camera: Camera | undefined;
  private inputs: readonly unknown[] = [];

  /**
   * Calls `draw` only if the zoom or one of `inputs` changed, or the camera left the picture. While the camera `isZooming`,
   * a picture of nearly the right scale is stretched instead.
   */
  paint(pen: Pen, inputs: readonly unknown[], draw: (pen: Pen) => void, isZooming = false): void {
    const { camera, ratio } = pen;
    const all = [ratio, ...inputs];
    const mismatch = Math.abs(Math.log(camera.scale / (this.camera?.scale ?? 0)));
    const isCurrent = mismatch <= (isZooming ? MOST_STRETCH : 0) && all.every((input, at) => input === this.inputs[at]);
    if (!this.camera || !isCurrent || !covers(this.camera, camera)) {
      // While the user is changing the content or the zoom, a margin would be thrown away unused.
      const margin = isCurrent || isZooming ? MARGIN : 0;
      this.camera = { ...camera, width: camera.width + 2 * margin, height: camera.height + 2 * margin };
      this.inputs = all;
      draw(Pen.on(this.canvas, this.camera, ratio));
    }
    const stretch = camera.scale / this.camera.scale;
    const [x, y] = toScreen(camera, this.camera.centre);
    const [width, height] = [this.canvas.width * stretch, this.canvas.height * stretch];
    pen.onScreen((context) => {
      // On whole device pixels the copy is sharp, and needs no resampling.
      context.resetTransform();
      context.drawImage(
        this.canvas,
        Math.round(x * ratio - width / 2),
        Math.round(y * ratio - height / 2),
        width,
        height,
      );
    });
  }
}
