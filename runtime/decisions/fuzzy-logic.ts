/** A trapezoid: membership rises from `from` to `fullFrom`, stays 1 up to `fullTo`, and is 0 again at `to`. */
export interface FuzzySet {
  from: number;
  fullFrom: number;
  fullTo: number;
  to: number;
}

export function membership({ from, fullFrom, fullTo, to }: FuzzySet, value: number): number {
  if (value < from || value > to) return 0;
  if (value < fullFrom) return (value - from) / (fullFrom - from);
  return value > fullTo ? (to - value) / (to - fullTo) : 1;
}

export const CONNECTIVES = ["is", "not", "and", "and not", "or", "xor", "nor", "nand"] as const;
export type Connective = (typeof CONNECTIVES)[number];

function join(connective: Connective, a: number, b: number): number {
  if (connective === "and" || connective === "nand") return Math.min(a, b);
  if (connective === "and not") return Math.min(a, 1 - b);
  if (connective === "xor") return Math.max(Math.min(a, 1 - b), Math.min(1 - a, b));
  return Math.max(a, b);
}

/** How far a rule holds. `terms` are places in `degrees`. */
export function strengthOf(connective: Connective, terms: readonly number[], degrees: Float64Array): number {
  let strength = degrees[terms[0]!]!;
  for (let i = 1; i < terms.length; i++) strength = join(connective, strength, degrees[terms[i]!]!);
  return connective === "not" || connective === "nor" || connective === "nand" ? 1 - strength : strength;
}

export const METHODS = ["blend", "centroid", "strongest"] as const;
export type Method = (typeof METHODS)[number];

const CENTROID_SAMPLES = 64;

const peakOf = ({ fullFrom, fullTo }: FuzzySet) => (fullFrom + fullTo) / 2;

/** A variable's sets, whose degrees lie side by side from `first`. */
export interface FuzzyRange {
  sets: readonly FuzzySet[];
  first: number;
  least: number;
  most: number;
}

function centroid({ sets, first, least, most }: FuzzyRange, degrees: Float64Array): number {
  let moment = 0;
  let area = 0;
  for (let sample = 0; sample < CENTROID_SAMPLES; sample++) {
    const value = least + ((sample + 0.5) / CENTROID_SAMPLES) * (most - least);
    let height = 0;
    for (let i = 0; i < sets.length; i++)
      height = Math.max(height, Math.min(degrees[first + i]!, membership(sets[i]!, value)));
    moment += value * height;
    area += height;
  }
  return moment / area;
}

/** One number for all the degrees, or NaN if every one is 0. */
export function defuzzify(method: Method, range: FuzzyRange, degrees: Float64Array): number {
  const { sets, first } = range;
  let weighted = 0;
  let total = 0;
  let strongest = 0;
  for (let i = 0; i < sets.length; i++) {
    weighted += degrees[first + i]! * peakOf(sets[i]!);
    total += degrees[first + i]!;
    if (degrees[first + i]! > degrees[first + strongest]!) strongest = i;
  }
  if (total === 0) return Number.NaN;
  if (method === "strongest") return peakOf(sets[strongest]!);
  const centre = method === "centroid" ? centroid(range, degrees) : Number.NaN;
  // Sets too thin to be sampled have no area.
  return Number.isNaN(centre) ? weighted / total : centre;
}
