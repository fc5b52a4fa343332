import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Origin } from "../../../schemas/formats/origin.ts";

/** Which file a source is. */
export interface Identity {
  /** As an Origin has it. */
  source: string;
  /** Whether there is a file at a path from the project. Unknown for a drop. */
  isStillAt?(path: string): boolean;
}

/** Of `files`, those that were made from this source. A namesake in another folder is another source, unless it has gone. */
export function madeFrom<File>(
  { source, isStillAt }: Identity,
  files: readonly File[],
  originOf: (file: File) => Origin | undefined,
): File[] {
  const exact = files.filter((file) => originOf(file)?.source === source);
  if (exact.length > 0) return exact;
  return files.filter((file) => {
    const former = originOf(file)?.source;
    if (former === undefined || posix.basename(former) !== posix.basename(source)) return false;
    return !former.includes("/") || !isStillAt?.(former);
  });
}

export type Fingerprints = Record<string, string>;

/** Of each field but `without`. Give it a document as it is saved, so that defaults and the order of keys do not count. */
export function fingerprintsOf(fields: object, without: readonly string[] = []): Fingerprints {
  const hash = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 8);
  const kept = Object.entries(fields).filter(([key]) => !without.includes(key));
  return Object.fromEntries(kept.map(([key, value]) => [key, hash(value)]));
}
