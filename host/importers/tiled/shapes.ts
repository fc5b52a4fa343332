// The outlines of objects, and of tiles' collision shapes, which are objects too.
import type { Point } from "../../../schemas/formats/values.ts";
import { type Outline, rectangle } from "../maps/level-builder.ts";
import type { Entry } from "../reading/entry.ts";
import { partOf, pointsOf } from "./parts.ts";

const ELLIPSE_CORNERS = 24;

/** With `radii` of half its size it is an ellipse, and with both half its shorter side a capsule. */
function roundedBox(width: number, height: number, [across, down]: Point): Point[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    const along = (size: number, radius: number, share: number) =>
      size / 2 + Math.sign(Math.round(share * 100)) * (size / 2 - radius) + radius * share;
    return [along(width, across, Math.cos(angle)), along(height, down, Math.sin(angle))];
  });
}

/** From the object's position, before it is turned. `part` finds its <polygon>, <ellipse> or the like. */
export function outlineOf(part: (name: string) => Entry | undefined, width: number, height: number): Outline {
  const [polygon, polyline] = [part("polygon"), part("polyline")];
  const closed = (points: Point[]) => ({ points, isClosed: points.length > 2 });
  const radius = Math.min(width, height) / 2;
  if (polygon) return closed(pointsOf(polygon));
  if (polyline) return { points: pointsOf(polyline), isClosed: false };
  if (part("point") || width + height === 0) return closed([[0, 0]]);
  if (part("ellipse")) return closed(roundedBox(width, height, [width / 2, height / 2]));
  if (part("capsule")) return closed(roundedBox(width, height, [radius, radius]));
  const box = rectangle([0, 0], width, height);
  return closed(radius === 0 ? box.filter((_, corner) => corner % 2 === 0) : box);
}

export function turned([x, y]: Point, clockwiseDegrees: number): Point {
  const [cos, sin] = [Math.cos((clockwiseDegrees * Math.PI) / 180), Math.sin((clockwiseDegrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** One of a tile's collision shapes, from the top left corner of its picture. */
export function collisionShapeOf(object: Entry): Outline {
  const [x = 0, y = 0, width = 0, height = 0, rotation = 0] = ["x", "y", "width", "height", "rotation"].map((name) =>
    object.number(name),
  );
  const { points, isClosed } = outlineOf((name) => partOf(object, name), width, height);
  return { points: points.map((point) => turned(point, rotation)).map(([a, b]) => [x + a, y + b]), isClosed };
}

/** Whether it has a corner at each of the picture's, give or take the pixel by which a hand misses. */
export function fillsPicture({ points, isClosed }: Outline, width: number, height: number): boolean {
  const isNear = ([x, y]: Point, [a, b]: Point) => Math.abs(x - a) <= 1 && Math.abs(y - b) <= 1;
  const corners = rectangle([0, 0], width, height);
  return isClosed && points.length === 4 && corners.every((corner) => points.some((point) => isNear(point, corner)));
}
