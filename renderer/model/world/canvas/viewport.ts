import type { Point } from "../../../../schemas/formats/values.ts";
import { type Camera, fitTo, panBy, zoomAt } from "./camera.ts";
import { type Box, distance, subtract } from "./geometry.ts";
import { Pen } from "./pen.ts";

/** A press that moves less than this is a click. */
export const DRAG_PIXELS = 4;

/** A canvas with a camera: it keeps sharp at any size, pans, zooms, and draws at most once a frame. */
export class Viewport {
  camera: Camera = { centre: [0, 0], scale: 8, width: 0, height: 0 };
  draw: (pen: Pen) => void = () => {};
  /** Whether this press pans. The middle and right buttons always do. */
  pansWith: (event: PointerEvent) => boolean = () => false;
  /** A press that would have panned did not move. */
  onTap: (event: PointerEvent) => void = () => {};
  onPan: () => void = () => {};
  onZoom: () => void = () => {};
  onResize: () => void = () => {};

  private canvas: HTMLCanvasElement | undefined;
  private frame: number | undefined;
  /** Kept in view through resizes, until the user moves the camera. */
  private fitted: { box: Box; padding: number } | undefined;

  /** A React ref callback. */
  readonly attach = (canvas: HTMLCanvasElement): (() => void) => {
    this.canvas = canvas;
    const stop = new AbortController();
    const { signal } = stop;
    const observer = new ResizeObserver(() => this.resize(canvas));
    observer.observe(canvas);
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false, signal });
    canvas.addEventListener("pointerdown", (event) => this.press(canvas, event), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    document.fonts.addEventListener("loadingdone", () => this.invalidate(), { signal });
    return () => {
      stop.abort();
      observer.disconnect();
      this.canvas = undefined;
    };
  };

  pixelOf(event: { clientX: number; clientY: number }): Point {
    const { left = 0, top = 0 } = this.canvas?.getBoundingClientRect() ?? {};
    return [event.clientX - left, event.clientY - top];
  }

  moveTo(camera: Camera): void {
    this.fitted = undefined;
    this.camera = camera;
    this.invalidate();
  }

  fit(box: Box, padding: number): void {
    this.moveTo(fitTo(this.camera, box, padding));
    this.fitted = { box, padding };
  }

  zoomBy(factor: number): void {
    this.moveTo(zoomAt(this.camera, [this.camera.width / 2, this.camera.height / 2], factor));
  }

  invalidate(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, camera } = this;
    if (!canvas || camera.width === 0) return;
    this.draw(Pen.on(canvas, camera, devicePixelRatio));
    // Lets a tool or a test find a place in the world on the screen.
    canvas.dataset.camera = `${camera.centre[0]} ${camera.centre[1]} ${camera.scale}`;
  }

  private resize({ clientWidth: width, clientHeight: height }: HTMLCanvasElement): void {
    if (width === 0 || height === 0) return;
    this.camera = { ...this.camera, width, height };
    if (this.fitted) this.camera = fitTo(this.camera, this.fitted.box, this.fitted.padding);
    this.onResize();
    this.paint();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch arrives as a wheel with Ctrl, in much smaller steps.
    const amount = Math.max(-0.4, Math.min(0.4, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    this.moveTo(zoomAt(this.camera, this.pixelOf(event), Math.exp(-amount)));
    this.onZoom();
  }

  private press(canvas: HTMLCanvasElement, down: PointerEvent): void {
    canvas.focus({ preventScroll: true });
    if (down.button === 0 && !this.pansWith(down)) return;
    down.preventDefault();
    down.stopPropagation();
    canvas.setPointerCapture(down.pointerId);
    const released = new AbortController();
    const { signal } = released;
    let last = this.pixelOf(down);
    let moved = false;
    const move = (event: PointerEvent) => {
      const pixel = this.pixelOf(event);
      moved ||= distance(pixel, last) >= DRAG_PIXELS;
      if (!moved) return;
      this.moveTo(panBy(this.camera, subtract(pixel, last)));
      this.onPan();
      last = pixel;
    };
    canvas.addEventListener("pointermove", move, { signal });
    canvas.addEventListener("pointerup", () => moved || this.onTap(down), { signal });
    canvas.addEventListener("lostpointercapture", () => released.abort(), { signal });
  }
}
