import { createHash } from "node:crypto";

export type Fingerprints = Record<string, string>;

/** Of each field but `without`. Give it a document as it is saved, so that defaults and the order of keys do not count. */
export function fingerprintsOf(fields: object, without: readonly string[] = []): Fingerprints {
  const hash = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 8);
  const kept = Object.entries(fields).filter(([key]) => !without.includes(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, hash(value)]));
}
