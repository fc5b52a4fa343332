import type { Point } from "../../../../schemas/formats/values.ts";

/** The boxes on the screen, in pixels, that one frame's labels have taken. */
export class LabelSpace {
  private readonly taken: { at: Point; half: Point }[] = [];

  get count(): number {
    return this.taken.length;
  }

  /** Takes the box that reaches `half` each way from `at`, unless it would cover an earlier one. */
  claim(at: Point, half: Point): boolean {
    const isCovering = this.taken.some(
      (other) =>
        Math.abs(other.at[0] - at[0]) < other.half[0] + half[0] &&
        Math.abs(other.at[1] - at[1]) < other.half[1] + half[1],
    );
    if (!isCovering) this.taken.push({ at, half });
    return !isCovering;
  }

  /** Takes the nearest free box below or above `at`, and gives how far down that is. Nothing if none is near. */
  claimNear([x, y]: Point, half: Point): number | undefined {
    return [0, 6, -6, 12, -12, 18, -18, 24, -24, 30, 36, 42].find((shift) => this.claim([x, y + shift], half));
  }
}
