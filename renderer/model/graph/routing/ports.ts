import { type Box, centreOf, type Spot } from "../scene/geometry.ts";

/** Right, down, left, up. Adding 2 turns round. */
export const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

/** How far an arrow runs straight from a border before it may turn. */
export const STUB = 24;

/** A place where an arrow may meet a border. */
export interface Port {
  at: Spot;
  /** The end of its stub. */
  clear: Spot;
  /** From the border to `clear`. */
  direction: number;
  cost: number;
}

const CORNER = 10;
const SPACING = { x: 48, y: 15 };

/**
 * `lane` moves the best place off the middle of each side, to keep arrows between the same two cards apart.
 * Ports face inwards when `other` lies inside `box`.
 */
export function portsOf(box: Box, other: Box, lane: number, inwards: boolean): Port[] {
  return DIRECTIONS.flatMap((outwards, side) => {
    const [along, length] = outwards.x === 0 ? (["x", "width"] as const) : (["y", "height"] as const);
    const low = box[along] + CORNER;
    const high = box[along] + box[length] - CORNER;
    const sharedLow = Math.max(low, other[along] + CORNER);
    const sharedHigh = Math.min(high, other[along] + other[length] - CORNER);
    const centre = centreOf(box);
    // Where the two face each other, both ends aim at one line, so that the arrow is straight.
    const middle = Math.round(sharedLow <= sharedHigh ? (sharedLow + sharedHigh) / 2 : centre[along]);
    const best = middle + lane * SPACING[along];
    const steps = along === "x" ? [0, -0.5, 0.5, -1, 1, -1.5, 1.5, -2, 2] : [0, -1, 1, -2, 2];
    const sign = inwards ? -1 : 1;
    return steps
      .map((step) => middle + step * SPACING[along])
      .filter((place) => place >= low && place <= high)
      .map((place) => {
        const at = {
          x: centre.x + (outwards.x * box.width) / 2,
          y: centre.y + (outwards.y * box.height) / 2,
          [along]: place,
        };
        const clear = { x: at.x + sign * outwards.x * STUB, y: at.y + sign * outwards.y * STUB };
        return {
          at,
          clear,
          direction: inwards ? (side + 2) % 4 : side,
          cost: Math.abs(place - best) * (along === "x" ? 0.7 : 1.1),
        };
      });
  });
}
