import { length, type Vector } from "../../maths/plane.ts";

/** What a Blend marks their rows with. */
export const CANCELS_OUT = "cancels out";

/** Forces cancel out when their sum is under this share of their sizes. */
const LEFT_OVER = 0.2;

/** The places of the forces that undo each other: in pairs, or else all together. Those under `least` do not count. */
export function cancelling(forces: readonly Readonly<Vector>[], least: number): number[] {
  const sizeOf = (place: number) => length(forces[place]!.x, forces[place]!.y);
  function cancel(places: number[]): boolean {
    const total = (part: (place: number) => number) => places.reduce((sum, place) => sum + part(place), 0);
    return (
      length(
        total((place) => forces[place]!.x),
        total((place) => forces[place]!.y),
      ) <
      LEFT_OVER * total(sizeOf)
    );
  }
  const notable = [...forces.keys()].filter((place) => sizeOf(place) > least);
  return cancel(notable) ? notable : notable.filter((a) => notable.some((b) => a !== b && cancel([a, b])));
}
