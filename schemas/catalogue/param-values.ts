import { getOwn, isRecord } from "../../common/records.ts";
import type { JsonPath } from "../problems/problem.ts";
import type { ParamSpec, ParamSpecs } from "./specs.ts";

/** A node's parameters, or one row of a table among them. */
export type Row = Record<string, unknown>;

/** The rows of a `table` parameter as a file may hold it: missing, or not a list at all. */
export function rowsOf(value: unknown): Row[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** False while the choice that it goes with is another. */
export function isInUse({ onlyWith }: ParamSpec, row: Row | undefined, specs: ParamSpecs): boolean {
  if (!onlyWith) return true;
  const [name, ...choices] = onlyWith;
  return choices.includes(String(getOwn(row, name) ?? specs[name]?.default));
}

export function suggestedValues(specs: ParamSpecs | undefined): Row {
  return Object.fromEntries(
    Object.entries(specs ?? {}).flatMap(([name, { suggestion, rows }]) => {
      const value = suggestion ?? rows;
      return value === undefined ? [] : [[name, JSON.parse(JSON.stringify(value))]];
    }),
  );
}

export interface ParamValue {
  row: Row;
  key: string;
  value: unknown;
  spec: ParamSpec | undefined;
  /** From the node's `params`. */
  path: JsonPath;
}

/** Each value that is given, going down into tables. */
export function paramValues(row: Row | undefined, specs: ParamSpecs | undefined, outer: JsonPath = []): ParamValue[] {
  if (!row) return [];
  return Object.entries(row).flatMap(([key, value]) => {
    const spec = getOwn(specs, key);
    const path = [...outer, key];
    if (!spec?.columns || !Array.isArray(value)) return [{ row, key, value, spec, path }];
    return value.flatMap((inner, at) => (isRecord(inner) ? paramValues(inner, spec.columns, [...path, at]) : []));
  });
}
