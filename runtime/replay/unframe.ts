import {
  CHECKSUM_SIZE,
  checksumAfter,
  FIRST_CHECKSUM,
  FLIGHT_FORMAT,
  FLIGHT_VERSION,
  FRAME_SIZE,
} from "../../schemas/program/flight.ts";

/** What a recording's file holds, with its frames checked and taken off. */
export interface FlightContent {
  bytes: Uint8Array;
  /** So many of them are covered by a checksum. The rest are those of a frame that was cut off. */
  checked: number;
}

const LONGEST_FIRST_LINE = 32;

const firstLineOf = (file: Uint8Array) => String.fromCharCode(...file.subarray(0, LONGEST_FIRST_LINE));

export const isFlightFile = (start: Uint8Array): boolean => firstLineOf(start).includes(`${FLIGHT_FORMAT} `);

function contentStart(file: Uint8Array): number {
  const [line, version, lineEnd] = /^sortie\.flight (\d+)(\r?\n)/.exec(firstLineOf(file)) ?? [];
  if (!line) throw new Error(`It is not a flight recording: it does not start with the line "${FLIGHT_FORMAT} 1".`);
  if (Number(version) > FLIGHT_VERSION)
    throw new Error(`It was written by a newer runtime: it has version ${version}. Update Sortie to open it.`);
  if (Number(version) < 1) throw new Error(`It is damaged: there is no version ${version}.`);
  if (lineEnd !== "\n")
    throw new Error("It was saved or copied as text, which changed its line ends. Save it as binary.");
  return line.length;
}

/** Throws, with a sentence that starts with "It", unless this is a recording, or the start of one. */
export function unframe(file: Uint8Array): FlightContent {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const bytes = new Uint8Array(file.length);
  let [at, checked, checksum] = [contentStart(file), 0, FIRST_CHECKSUM];
  // A machine that stops while it writes can leave zeros where the rest should be.
  const end = file.findLastIndex((byte) => byte !== 0) + 1;
  for (; at + FRAME_SIZE + CHECKSUM_SIZE <= file.length; at += FRAME_SIZE + CHECKSUM_SIZE) {
    checksum = checksumAfter(checksum, file, at, at + FRAME_SIZE);
    const stored = view.getUint32(at + FRAME_SIZE, true);
    if (checksum !== stored) {
      // It is cut, not damaged, if as much of the checksum as comes before those zeros is right.
      const written = Math.max(0, end - at - FRAME_SIZE);
      if (written < CHECKSUM_SIZE && checksum % (1 << (8 * written)) === stored) break;
      throw new Error(
        `It is damaged between bytes ${at} and ${at + FRAME_SIZE + CHECKSUM_SIZE}: the checksum is wrong.`,
      );
    }
    bytes.set(file.subarray(at, at + FRAME_SIZE), checked);
    checked += FRAME_SIZE;
  }
  const rest = file.subarray(at, Math.max(at, Math.min(end, at + FRAME_SIZE)));
  bytes.set(rest, checked);
  return { bytes: bytes.subarray(0, checked + rest.length), checked };
}
