import { InvalidArgumentError } from "commander";

export const JSON_OPTION = ["--json", "print JSON and nothing else"] as const;

export const LAST_SEED = 2 ** 32 - 1;

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}
