import { current, type Draft, isDraft } from "immer";

/** What a draft holds at this moment, as ordinary data. */
export function plain<T>(value: T): T {
  return isDraft(value) ? (current(value as Draft<T>) as T) : value;
}

/**
 * A copy of `record` with one entry set or, given undefined, removed. Use it wherever the key is the user's text:
 * assigning to "__proto__" on a draft would throw.
 */
export function withEntry<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
  value: T | undefined,
): Record<string, T> {
  const entries = new Map(Object.entries(plain(record ?? {})));
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}

/** Sets or, given undefined, removes a field of the format on a draft. */
export function setField(draft: object, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(draft, key);
  else Reflect.set(draft, key, value);
}
