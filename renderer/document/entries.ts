import { current, isDraft } from "immer";

/**
 * A copy of `record` with one entry set or, given undefined, removed. Use it wherever the key is the user's text:
 * assigning to "__proto__" on a draft would throw.
 */
export function withEntry<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
  value: T | undefined,
): Record<string, T> {
  const entries = new Map(Object.entries(isDraft(record) ? current(record ?? {}) : (record ?? {})));
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}

/** Sets or, given undefined, removes a field of the format on a draft. */
export function setField(draft: object, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(draft, key);
  else Reflect.set(draft, key, value);
}
