// When a test that fails now last held or, if it never did, came closest to holding.
import type { Reading } from "./evidence.ts";
import { isDistanceToNothing, readingInWords } from "./words.ts";

export interface Closest {
  tick: number;
  /** It held then. Otherwise that is when it came closest. */
  held: boolean;
  /** The test was not made on some ticks that could have changed the answer, as when its state was not active. */
  hasGaps: boolean;
  /** What was compared then. */
  left: Reading["left"];
  right: Reading["right"];
  /** Such as "distance < 30 m", and "it was 42 m". */
  asked: string;
  found: string;
}

const passed = ({ holds, probe }: Reading): boolean => holds !== probe.isNegated;

/** By how much a test failed. Only one that compares two numbers can be near or far. */
function marginOf({ probe: { comparison }, left, right }: Reading): number {
  if (comparison?.type !== "number" || [left, right].some((side) => isDistanceToNothing(side, comparison.unit)))
    return Infinity;
  const margin = Math.abs(Number(left) - Number(right));
  return Number.isNaN(margin) ? Infinity : margin;
}

/** `ticks` gives each making of one test, tick by tick, from the present back. Of equals, the latest wins. */
export function closestIn(ticks: Iterable<[tick: number, readings: Reading[]]>): Closest | undefined {
  let best: { tick: number; reading: Reading; margin: number } | undefined;
  let hasGaps = false;
  let isLatest = true;
  const margins = new Set<number>();
  const closestAt = (tick: number, reading: Reading): Closest => {
    const { left, right } = reading;
    return { tick, held: passed(reading), hasGaps, left, right, ...readingInWords(reading) };
  };
  for (const [tick, readings] of ticks) {
    for (const reading of readings.toReversed()) {
      if (passed(reading)) return isLatest ? undefined : closestAt(tick, reading);
      isLatest = false;
      const margin = marginOf(reading);
      margins.add(margin);
      if (margin < (best?.margin ?? Infinity)) best = { tick, reading, margin };
    }
    hasGaps ||= readings.length === 0;
  }
  // If it always failed by the same amount, no tick came closer than another.
  return best && margins.size > 1 ? closestAt(best.tick, best.reading) : undefined;
}
