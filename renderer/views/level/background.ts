import type { Level } from "../../../schemas/formats/level.ts";
import { editLevel } from "../../model/level/level-file.ts";
import { tidy, tidyPoint } from "../../model/world/canvas/geometry.ts";
import type { Pen } from "../../model/world/canvas/pen.ts";
import { boundsOf } from "../../model/world/objects/shapes.ts";
import { toast } from "../../ui/index.ts";

/** The image lives in the level's file, so it is kept small. */
const MOST_PIXELS_ACROSS = 1600;

/** It starts as large as fits inside the bounds. */
export async function traceOver(path: string, file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return toast(`${file.name} cannot be read as an image. Use PNG, JPEG or WebP.`, "error");
  const shrink = Math.min(1, MOST_PIXELS_ACROSS / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * shrink), Math.ceil(bitmap.height * shrink)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  const image = canvas.toDataURL("image/webp", 0.75);
  editLevel(path, "Add a background image", (level) => {
    const { min, max } = boundsOf(level);
    const metres = Math.min(max[0] - min[0], ((max[1] - min[1]) * width) / height);
    level.editor = { ...level.editor, background: { image, at: tidyPoint(min), width: tidy(metres) || 1 } };
  });
}

/** Draws a level's background image, once it has been decoded. */
export class Background {
  /** The image that is ready to draw. */
  loaded: HTMLImageElement | undefined;
  private source: string | undefined;

  constructor(private readonly onLoad: () => void) {}

  draw(pen: Pen, level: Level): void {
    const background = level.editor?.background;
    if (!background?.image.startsWith("data:image/")) return;
    if (background.image !== this.source) this.load(background.image);
    const image = this.loaded;
    if (!image) return;
    pen.figure(background.at, 0, background.width / image.width, (context) => {
      context.scale(1, -1);
      context.globalAlpha = background.opacity ?? 0.5;
      context.drawImage(image, 0, -image.height);
      context.globalAlpha = 1;
    });
  }

  private load(source: string): void {
    this.source = source;
    this.loaded = undefined;
    const image = new Image();
    image.onload = () => {
      if (this.source === source) this.loaded = image;
      this.onLoad();
    };
    image.src = source;
  }
}
