import type { Point } from "../../../../schemas/formats/values.ts";
import { type Camera, toScreen } from "./camera.ts";
import { ahead, distance, headingTo, radians } from "./geometry.ts";
import { INK } from "./palette.ts";

type Paint = string | CanvasGradient | CanvasPattern;

/** Widths and dashes are in pixels, so they look the same at any zoom. */
export interface Style {
  fill?: Paint;
  stroke?: Paint;
  width?: number;
  dash?: number[];
  cap?: CanvasLineCap;
  alpha?: number;
}

export interface LabelStyle {
  colour?: string;
  /** Sets the text on a pill of this colour. */
  plate?: string;
  /** Pixels right and down from the place. */
  offset?: Point;
  align?: CanvasTextAlign;
  size?: number;
}

export const fontOf = (size: number): string => `500 ${size}px "Inter Variable", system-ui, sans-serif`;

export function pathOf(points: readonly Point[], closed = false): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** Draws in metres through a camera. */
export class Pen {
  /** One pixel, in metres. */
  readonly px: number;

  private constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly ratio: number,
  ) {
    this.px = 1 / camera.scale;
    context.lineJoin = "round";
    this.useWorld();
  }

  /** Sizes the canvas to the camera, at `ratio` device pixels to the pixel. */
  static on(canvas: HTMLCanvasElement, camera: Camera, ratio: number): Pen {
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This window cannot draw on a canvas.");
    return new Pen(context, camera, ratio);
  }

  private useWorld(): void {
    const [x, y] = toScreen(this.camera, [0, 0]);
    const scale = this.camera.scale * this.ratio;
    this.context.setTransform(scale, 0, 0, -scale, x * this.ratio, y * this.ratio);
  }

  /** Draws in pixels, with y down. */
  onScreen(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    draw(this.context);
    this.useWorld();
  }

  clear(): void {
    this.onScreen((context) => {
      context.fillStyle = INK.dark;
      context.fillRect(0, 0, this.camera.width, this.camera.height);
    });
  }

  /** Draws a figure that faces +x and has a radius of 1. */
  figure(at: Point, heading: number, radius: number, draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.translate(at[0], at[1]);
    this.context.rotate(radians(heading));
    this.context.scale(radius, radius);
    draw(this.context);
    this.useWorld();
  }

  /** `metres`, or more if that would be less than `pixels` on screen. */
  atLeast(metres: number, pixels: number): number {
    return Math.max(metres, pixels * this.px);
  }

  path(path: Path2D, { fill, stroke, width = 1, dash, cap = "round", alpha = 1 }: Style): void {
    const { context, px } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill(path, "evenodd");
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width * px;
      context.lineCap = dash ? "butt" : cap;
      if (dash) context.setLineDash(dash.map((length) => length * px));
      context.stroke(path);
      if (dash) context.setLineDash([]);
    }
    context.globalAlpha = 1;
  }

  line(points: readonly Point[], style: Style): void {
    this.path(pathOf(points), style);
  }

  polygon(points: readonly Point[], style: Style): void {
    this.path(pathOf(points, true), style);
  }

  circle([x, y]: Point, radius: number, style: Style): void {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.path(path, style);
  }

  chevron(tip: Point, heading: number, pixels: number, style: Style): void {
    this.line([ahead(tip, heading + 145, pixels * this.px), tip, ahead(tip, heading - 145, pixels * this.px)], style);
  }

  arrow(from: Point, to: Point, style: Style): void {
    this.line([from, to], style);
    this.chevron(to, headingTo(from, to), Math.min(7, distance(from, to) / this.px), style);
  }

  label(text: string, at: Point, style: LabelStyle = {}): void {
    const { colour = "#dfe6f2", plate, offset = [0, 0], align = "center", size = 11 } = style;
    const pixel = toScreen(this.camera, at);
    let [x, y] = [Math.round(pixel[0] + offset[0]), Math.round(pixel[1] + offset[1])];
    if (x < -200 || y < -20 || x > this.camera.width + 200 || y > this.camera.height + 20) return;
    this.onScreen((context) => {
      context.font = fontOf(size);
      context.textAlign = align;
      context.textBaseline = "middle";
      if (plate) {
        const half = context.measureText(text).width / 2 + 7;
        // A plate slides in from the edge for as long as what it names is in view.
        if (pixel[0] >= 0 && pixel[0] <= this.camera.width) x = Math.max(half, Math.min(x, this.camera.width - half));
        context.fillStyle = plate;
        context.beginPath();
        context.roundRect(x - half, y - 9, 2 * half, 18, 9);
        context.fill();
      }
      context.fillStyle = colour;
      context.fillText(text, x, y + 0.5);
    });
  }
}
