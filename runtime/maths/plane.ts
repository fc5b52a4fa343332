export interface Vector {
  x: number;
  y: number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** In place of Math.hypot, whose last bit differs between engines. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Readonly<Vector>, b: Readonly<Vector>): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The same direction, from -180 up to 180. Of a difference of headings, the shorter way round. */
export function wrapDegrees(degrees: number): number {
  return degrees - 360 * Math.floor((degrees + 180) / 360);
}

/** How far along the segment from a to b, from 0 to 1, it comes nearest to (x, y). */
export function nearestShare(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const square = dx * dx + dy * dy;
  return square === 0 ? 0 : clamp(((x - ax) * dx + (y - ay) * dy) / square, 0, 1);
}

export function distanceToSegment(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const share = nearestShare(x, y, ax, ay, bx, by);
  return length(ax + (bx - ax) * share - x, ay + (by - ay) * share - y);
}

/** By the even-odd rule: a ray to the right crosses the outline an odd number of times. */
export function isInPolygon(x: number, y: number, corners: readonly (readonly [number, number])[]): boolean {
  let inside = false;
  for (let i = 0, j = corners.length - 1; i < corners.length; j = i++) {
    const a = corners[i]!;
    const b = corners[j]!;
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
  }
  return inside;
}
