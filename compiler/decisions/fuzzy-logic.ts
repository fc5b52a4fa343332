import type { Code } from "../code/code.ts";
import { type Place, Value } from "../code/values.ts";

/** A trapezoid: membership rises from `from` to `fullFrom`, stays 1 up to `fullTo`, and is 0 again at `to`. */
export interface FuzzySet {
  from: number;
  fullFrom: number;
  fullTo: number;
  to: number;
}

export function membership({ from, fullFrom, fullTo, to }: FuzzySet, value: Value): Value {
  const rising = value.minus(from).over(fullFrom - from);
  const falling = Value.of(to)
    .minus(value)
    .over(to - fullTo);
  const within = value.isUnder(fullFrom).choose(rising, value.isOver(fullTo).choose(falling, 1));
  return value.isUnder(from).or(value.isOver(to)).choose(0, within);
}

export const CONNECTIVES = ["is", "not", "and", "and not", "or", "xor", "nor", "nand"] as const;
export type Connective = (typeof CONNECTIVES)[number];

const not = (degree: Value) => Value.of(1).minus(degree);

function join(connective: Connective, a: Value, b: Value): Value {
  if (connective === "and" || connective === "nand") return a.min(b);
  if (connective === "and not") return a.min(not(b));
  if (connective === "xor") return a.min(not(b)).max(not(a).min(b));
  return a.max(b);
}

/** How far a rule holds, given the degrees of the sets that it names. */
export function strengthOf(connective: Connective, degrees: readonly Value[]): Value {
  const strength = degrees.reduce((a, b) => join(connective, a, b));
  return connective === "not" || connective === "nor" || connective === "nand" ? not(strength) : strength;
}

export const METHODS = ["blend", "centroid", "strongest"] as const;
export type Method = (typeof METHODS)[number];

const CENTROID_SAMPLES = 64;

const peakOf = ({ fullFrom, fullTo }: FuzzySet) => (fullFrom + fullTo) / 2;

/** A variable's sets, each with the register that holds its degree. */
export interface FuzzyRange {
  sets: readonly (FuzzySet & { name: string; degree: Place })[];
  least: number;
  most: number;
}

function centroid(code: Code, { sets, least, most }: FuzzyRange): Value {
  const [moment, area] = [code.keep(0), code.keep(0)];
  code.count(CENTROID_SAMPLES, (sample) => {
    const value = code.keep(
      sample
        .plus(0.5)
        .over(CENTROID_SAMPLES)
        .times(most - least)
        .plus(least),
    );
    const height = code.keep(sets.reduce((high, set) => high.max(set.degree.min(membership(set, value))), Value.of(0)));
    code.set(moment, moment.plus(value.times(height)));
    code.set(area, area.plus(height));
  });
  return moment.over(area);
}

function strongestPeak(code: Code, { sets }: FuzzyRange): Value {
  const [peak, highest] = [code.register(), code.keep(-Infinity)];
  for (const set of sets) {
    code.if(set.degree.isOver(highest), () => {
      code.set(highest, set.degree);
      code.set(peak, peakOf(set));
    });
  }
  return peak;
}

/** Works out one number for all the degrees, or NaN if every one is 0. */
export function defuzzify(code: Code, method: Method, range: FuzzyRange): Value {
  const sum = (of: (set: FuzzyRange["sets"][number]) => Value) =>
    range.sets.reduce((total, set) => total.plus(of(set)), Value.of(0));
  const [total, result] = [code.keep(sum(({ degree }) => degree)), code.keep(Number.NaN)];
  code.if(total.isTrue, () => {
    if (method !== "blend") code.set(result, (method === "centroid" ? centroid : strongestPeak)(code, range));
    // Sets too thin to be sampled have no area, so they are blended too.
    code.if(result.isNumber.not, () => code.set(result, sum((set) => set.degree.times(peakOf(set))).over(total)));
  });
  return result;
}
