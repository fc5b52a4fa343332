import type { Point } from "../../../../schemas/formats/values.ts";

/** The ways in which a label can stand off what it names, the best first: above, below, the corners, the sides. */
const WAYS: Point[] = [
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
];
/** How far it stands off, in pixels. */
const GAPS = [8, 30, 52, 74];
const SEATS = GAPS.flatMap((gap) => WAYS.map((way) => ({ gap, way }))).map((seat, index) => ({ ...seat, index }));

/** A label's place. `index` says which of the places round its subject it is. */
export interface Seat {
  at: Point;
  index: number;
}

/** The boxes on the screen, in pixels, that one frame's bodies and labels have taken. */
export class LabelSpace {
  private readonly taken: { at: Point; half: Point }[] = [];

  /** With a `screen`, labels stay wholly on it. */
  constructor(private readonly screen?: { width: number; height: number }) {}

  /** Keeps labels off a box, whatever else is there. */
  reserve(at: Point, half: Point): void {
    this.taken.push({ at, half });
  }

  /** Takes the box that reaches `half` each way from `at`, unless it would cover an earlier one or leave the screen. */
  claim(at: Point, half: Point): boolean {
    const [x, y] = at;
    const { screen } = this;
    if (screen && (Math.min(x, screen.width - x) < half[0] || Math.min(y, screen.height - y) < half[1])) return false;
    const isCovering = this.taken.some(
      (other) =>
        Math.abs(other.at[0] - x) < other.half[0] + half[0] && Math.abs(other.at[1] - y) < other.half[1] + half[1],
    );
    if (!isCovering) this.reserve(at, half);
    return !isCovering;
  }

  /** Takes the nearest free box below or above `at`, and gives how far down that is. Nothing if none is near. */
  claimNear([x, y]: Point, half: Point): number | undefined {
    return [0, 6, -6, 12, -12, 18, -18, 24, -24, 30, 36, 42].find((shift) => this.claim([x, y + shift], half));
  }

  /** Takes a free box round a body. It tries the `last` seat first, so that a label does not hop about. */
  claimAround([x, y]: Point, radius: number, half: Point, last = 0): Seat | undefined {
    for (const { gap, way, index } of [...SEATS.slice(last, last + 1), ...SEATS]) {
      const isCorner = way[0] !== 0 && way[1] !== 0;
      const across = isCorner ? half[0] + gap / 2 : radius + gap + half[0];
      const at: Point = [x + way[0] * across, y + way[1] * (radius + gap + half[1])];
      if (this.claim(at, half)) return { at, index };
    }
    return undefined;
  }
}
