import { create } from "zustand";
import { isDistanceToNothing } from "../../../debugger/index.ts";
import { valueInWords } from "../../../schemas/catalogue/captions.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { Value } from "../../../schemas/formats/values.ts";
import { useLiveAgent, useLiveVariables } from "../run/live.ts";

/** The watched agent's values, if it runs the behaviour at `path`. */
export function useReadings(path: string): Map<string, Value> | undefined {
  const variables = useLiveVariables();
  if (useLiveAgent()?.behaviour !== nameOfPath(path)) return undefined;
  return new Map(variables.map(({ name, value }) => [name, value]));
}

/** The values that the reason on show was made from, by their text in the condition. A tick moves on after its tests. */
export const useTested = create<{ values: ReadonlyMap<string, Value> }>(() => ({ values: new Map() }));

const rounded = (number: number) => Number(number.toFixed(Math.abs(number) < 100 ? 1 : 0));

export function readingInWords(value: Value, unit?: string): string {
  if (isDistanceToNothing(value, unit)) return "none";
  const coarse = (part: Value): Value =>
    Array.isArray(part) ? part.map(coarse) : typeof part === "number" ? Math.round(part) : part;
  return valueInWords(typeof value === "number" ? rounded(value) : coarse(value), unit);
}
