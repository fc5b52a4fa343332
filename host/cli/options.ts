import { InvalidArgumentError } from "commander";

export const JSON_OPTION = ["--json", "print JSON and nothing else"] as const;

export const LAST_SEED = 2 ** 32 - 1;

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

const MOST_SEEDS = 100_000;

function parseSeeds(text: string): number[] {
  const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(text) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first <= last && last <= LAST_SEED && last - first < MOST_SEEDS)) {
    throw new InvalidArgumentError(`It must be a rising range such as 1..20, of at most ${MOST_SEEDS} seeds.`);
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export const USUAL_SEEDS = parseSeeds("1..20");
export const SEEDS_OPTION = ["--seeds <a..b>", "which seeds, both ends included (default: 1..20)", parseSeeds] as const;
