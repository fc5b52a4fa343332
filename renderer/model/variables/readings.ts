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

const rounded = (number: number) => Number(number.toFixed(Math.abs(number) < 100 ? 1 : 0));

export function readingInWords(value: Value, unit?: string): string {
  return valueInWords(
    typeof value === "number" ? rounded(value) : Array.isArray(value) ? value.map(Math.round) : value,
    unit,
  );
}
