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

function rounded(value: Value): Value {
  if (Array.isArray(value)) return value.map(rounded);
  return typeof value === "number" ? Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0)) : value;
}

export function readingInWords(value: Value, unit?: string): string {
  if (isDistanceToNothing(value, unit)) return "none";
  return valueInWords(rounded(value), unit);
}
