// What is known about memory at a point in the code, as a list with the latest first.
import type { Address } from "../../schemas/program/instructions.ts";

/** That an address holds a number in a range, or that it does not. */
export interface Known {
  at: Address;
  /** NaN for one that has been overwritten with something unknown. */
  lowest: number;
  highest: number;
  /** What a test said. A write outdates what was known before it, where a test only adds to that. */
  learnt: boolean | "written";
  earlier: Known | undefined;
  depth: number;
}

/** Looking further back finds little, and would make long runs of code slow to compile. */
const MOST_RECALLED = 16;

export function learn(
  earlier: Known | undefined,
  learnt: Known["learnt"],
  at: Address,
  lowest: number,
  highest = lowest,
): Known {
  return { at, lowest, highest, learnt, earlier, depth: (earlier?.depth ?? 0) + 1 };
}

export function recall(known: Known | undefined, at: Address): Known | undefined {
  for (let each = known, steps = 0; each && steps < MOST_RECALLED; each = each.earlier, steps++) {
    if (each.at === at) return each;
  }
  return undefined;
}

/** NaN unless it is one number. */
export function exactly(known: Known | undefined): number {
  return known?.learnt && known.lowest === known.highest ? known.lowest : Number.NaN;
}

/** What holds where two ways meet: all from before they parted, unless either has written since. */
export function shared(one: Known | undefined, other: Known | undefined): Known | undefined {
  for (let steps = 0; one && other && steps < MOST_RECALLED; steps++) {
    if (one === other) return one;
    if (one.depth < other.depth) [one, other] = [other, one];
    if (one.learnt === "written") break;
    one = one.earlier;
  }
  return undefined;
}
