import * as maths from "../../../../runtime/maths.ts";
import type { Point } from "../../../../schemas/formats/values.ts";

export interface Box {
  min: Point;
  max: Point;
}

export type Segment = [from: Point, to: Point];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const mix = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const headingTo = (from: Point, to: Point): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export function rotate([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return [x * cos - y * sin, x * sin + y * cos];
}

export const ahead = (from: Point, heading: number, metres: number): Point => add(from, rotate([metres, 0], heading));

/** To the millimetre, and never -0, so that files hold no float noise. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;
export const tidyPoint = ([x, y]: Point): Point => [tidy(x), tidy(y)];

export function snapTo([x, y]: Point, step: number): Point {
  return tidyPoint([Math.round(x / step) * step, Math.round(y / step) * step]);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const box: Box = { min: [Infinity, Infinity], max: [-Infinity, -Infinity] };
  for (const [x, y] of points) {
    box.min = [Math.min(box.min[0], x - margin), Math.min(box.min[1], y - margin)];
    box.max = [Math.max(box.max[0], x + margin), Math.max(box.max[1], y + margin)];
  }
  return box;
}

export function cornersOf({ min, max }: Box): [Point, Point, Point, Point] {
  return [min, [max[0], min[1]], max, [min[0], max[1]]];
}

export const centreOf = (box: Box): Point => mix(box.min, box.max, 0.5);

export function isInBox([x, y]: Point, { min, max }: Box): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

export function segmentsOf(points: readonly Point[], closed: boolean): Segment[] {
  return points.flatMap((from, index): Segment[] => {
    const to = points[index + 1] ?? (closed && points.length > 2 ? points[0] : undefined);
    return to ? [[from, to]] : [];
  });
}

export function distanceToSegment(point: Point, [from, to]: Segment): number {
  return maths.distanceToSegment(...point, ...from, ...to);
}

/** By the even-odd rule: a ray to the right crosses the outline an odd number of times. */
export function isInPolygon(point: Point, polygon: readonly Point[]): boolean {
  return maths.isInPolygon(...point, polygon);
}

/** Places `spacing` apart along a line, the first half a spacing in. */
export function stationsAlong(segments: readonly Segment[], spacing: number): { at: Point; heading: number }[] {
  const stations: { at: Point; heading: number }[] = [];
  const total = segments.reduce((sum, [from, to]) => sum + distance(from, to), 0);
  const step = Math.max(spacing, total / 2000);
  let next = step / 2;
  for (const [from, to] of segments) {
    const length = distance(from, to);
    for (; next < length; next += step)
      stations.push({ at: mix(from, to, next / length), heading: headingTo(from, to) });
    next -= length;
  }
  return stations;
}
