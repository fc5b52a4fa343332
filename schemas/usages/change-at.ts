import { getOwn } from "../../common/records.ts";
import type { JsonPath } from "../problems/problem.ts";

type Fields = Record<string, unknown>;

export function heldAt(document: unknown, path: JsonPath): unknown {
  return path.reduce((held, key) => getOwn((held ?? undefined) as Fields | undefined, String(key)), document);
}

/** A copy that shares all but the way to `path`. A field that becomes undefined is removed. */
export function changeAt<T>(document: T, [key, ...rest]: JsonPath, change: (held: unknown) => unknown): T {
  if (key === undefined) return change(document) as T;
  const next = changeAt(heldAt(document, [key]), rest, change);
  if (Array.isArray(document)) return document.with(Number(key), next) as T;
  const fields = new Map(Object.entries(document ?? {})).set(String(key), next);
  return Object.fromEntries([...fields].filter(([, value]) => value !== undefined)) as T;
}

/** A copy without the field, or the item of a list, at `path`. */
export function removeAt<T>(document: T, path: JsonPath): T {
  return changeAt(document, path.slice(0, -1), (held) =>
    Array.isArray(held) ? held.toSpliced(Number(path.at(-1)), 1) : changeAt(held, path.slice(-1), () => undefined),
  );
}

/** Gives the field at `path` another name, in the same place among its fellows. */
export function renameKey<T>(document: T, path: JsonPath, to: string): T {
  return changeAt(document, path.slice(0, -1), (held) =>
    Object.fromEntries(
      Object.entries(held as Fields)
        .filter(([key]) => key !== to)
        .map(([key, value]) => [key === path.at(-1) ? to : key, value]),
    ),
  );
}
