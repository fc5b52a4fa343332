export interface Spot {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export type Box = Spot & Size;

export function centreOf(box: Box): Spot {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function inflate({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function shift<T extends Spot>(spot: T, by: Spot): T {
  return { ...spot, x: spot.x + by.x, y: spot.y + by.y };
}

/** Touching does not count. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, { x, y }: Spot): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function boxBetween(a: Spot, b: Spot): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function boundsOf(boxes: readonly Box[]): Box {
  const least = { x: Infinity, y: Infinity };
  const most = { x: -Infinity, y: -Infinity };
  for (const { x, y, width, height } of boxes) {
    least.x = Math.min(least.x, x);
    least.y = Math.min(least.y, y);
    most.x = Math.max(most.x, x + width);
    most.y = Math.max(most.y, y + height);
  }
  return boxes.length > 0 ? boxBetween(least, most) : { x: 0, y: 0, width: 0, height: 0 };
}

/** The straight pieces of an orthogonal line, each as a box with no thickness. */
export function segmentsOf(points: readonly Spot[]): Box[] {
  return points.slice(1).map((end, index) => boxBetween(points[index] ?? end, end));
}

export function bordersOf({ x, y, width, height }: Box): Box[] {
  return [
    { x, y, width, height: 0 },
    { x, y: y + height, width, height: 0 },
    { x, y, width: 0, height },
    { x: x + width, y, width: 0, height },
  ];
}

/** An SVG path through `points` with rounded corners. */
export function roundedPath(points: readonly Spot[], radius: number): string {
  const towards = (from: Spot, to: Spot) => {
    const step = Math.min(radius, Math.hypot(to.x - from.x, to.y - from.y) / 2);
    return `${from.x + Math.sign(to.x - from.x) * step} ${from.y + Math.sign(to.y - from.y) * step}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? "L" : "M"}${point.x} ${point.y}`;
      return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
    })
    .join("");
}
