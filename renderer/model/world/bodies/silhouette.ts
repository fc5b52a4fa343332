/** `hull` is the agent's own colour; `shade` and `shine` lie over it. */
export type Finish = "hull" | "shade" | "shine" | "dark" | "metal" | "glass" | "white" | "flame";

/** SVG path data, y up, facing +x, about 1 in radius. From the back to the front. */
export type Parts = readonly (readonly [Finish, string])[];

export interface Silhouette {
  /** The least radius on screen, in pixels. */
  leastPixels: number;
  /** Parts that stay level whatever the heading. */
  level?: Parts;
  /** Parts that turn with the heading, drawn over the level ones. */
  turning: Parts;
  /** Seen from the side, so it rolls over as it passes the vertical, and is never upside down. */
  staysUpright?: boolean;
  /** Radii by which the turning parts are drawn above its position, so that wheels larger than life stay on the ground. */
  rise?: number;
  /** Its feet are drawn on the ground, at any size and on a slope. */
  stands?: boolean;
}

export function disc(x: number, y: number, across: number, up = across): string {
  return `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0Z`;
}

export function bar(left: number, bottom: number, width: number, height: number): string {
  return `M${left} ${bottom}h${width}v${height}h${-width}Z`;
}
