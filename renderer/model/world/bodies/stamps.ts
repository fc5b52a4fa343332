import { toScreen } from "../canvas/camera.ts";
import { Pen } from "../canvas/pen.ts";
import { type Body, drawBody, drawnRadius } from "./index.ts";

const DEGREES_APART = 6;
const MOST_STAMPS = 1200;
const MOST_PIXELS = 24;
/** No silhouette reaches further than this many radii. */
const REACH = 1.7;

const stamps = new Map<string, HTMLCanvasElement>();

/** Like `drawBody`, from a kept picture of nearly that size and heading: in a crowd, copying beats filling paths. */
export function stampBody(pen: Pen, body: Body): void {
  const { camera, ratio, context } = pen;
  const radius = Math.round(drawnRadius(body, camera.scale) * camera.scale);
  // A platformer has poses, which one picture cannot show.
  if (radius > MOST_PIXELS || body.body === "platformer") {
    drawBody(pen, body);
    return;
  }
  const heading = (Math.round(body.heading / DEGREES_APART) * DEGREES_APART + 360) % 360;
  const key = `${body.body} ${body.player} ${body.colour} ${radius} ${heading} ${ratio}`;
  let stamp = stamps.get(key);
  if (!stamp) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    stamp = document.createElement("canvas");
    // Asking first makes the canvas transparent.
    stamp.getContext("2d");
    const size = 2 * Math.ceil(radius * REACH);
    drawBody(Pen.on(stamp, { centre: [0, 0], scale: 1, width: size, height: size }, ratio), {
      ...body,
      x: 0,
      y: 0,
      heading,
      radius,
    });
    stamps.set(key, stamp);
  }
  const [x, y] = toScreen(camera, [body.x, body.y]);
  const picture = stamp;
  pen.onScreen(() => {
    context.resetTransform();
    context.drawImage(picture, Math.round(x * ratio - picture.width / 2), Math.round(y * ratio - picture.height / 2));
  });
}
