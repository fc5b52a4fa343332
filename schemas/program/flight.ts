// What a game's flight recorder writes. docs/porting.md specifies it.

export const FLIGHT_FORMAT = "sortie.flight";
export const FLIGHT_VERSION = 1;
export const FLIGHT_EXTENSION = ".sortie-flight";

export const RECORD = {
  FINISH: 0,
  SOURCE: 1,
  BLOCK: 2,
  TEXT: 3,
  AGENT: 4,
  GONE: 5,
  TIME: 6,
  DT: 7,
  PLACE: 8,
  NAME: 9,
  LEVEL: 10,
  TICK: 11,
  CALL: 12,
  RETURN: 13,
  RUN: 14,
  END: 15,
  REPORT: 16,
} as const;

/** The count that starts a number. From `whole` up it is the number itself, plus that. */
export const NUMBER_FORM = { float64: 0, float32: 1, whole: 2 } as const;
/** In a list of changes, the counts below this end it, and say whether the agent is leaving. */
export const FIRST_PLACE = 2;
/** The answer of a routine that an exception ended. */
export const BROKEN_OFF = 255;
export const REPORT_KINDS = ["warning", "error", "said"] as const;

/** A file's content is cut into frames of so many bytes, each followed by a checksum. */
export const FRAME_SIZE = 1024;
export const CHECKSUM_SIZE = 4;
export const FIRST_CHECKSUM = 0x811c9dc5;

/** Carries a 32-bit FNV-1a on over some more bytes. */
export function checksumAfter(checksum: number, bytes: Uint8Array, from: number, to: number): number {
  let hash = checksum | 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return hash >>> 0;
}

/** The text that programs or levels came in. Only the editor looks inside. */
export interface FlightSource {
  number: number;
  text: string;
}
