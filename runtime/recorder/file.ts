import {
  CHECKSUM_SIZE,
  checksumAfter,
  FIRST_CHECKSUM,
  FLIGHT_FORMAT,
  FLIGHT_VERSION,
  type FlightSource,
  FRAME_SIZE,
  RECORD,
} from "../../schemas/program/flight.ts";
import { Ring, utf8 } from "./ring.ts";

/** More than a record's kind and two counts can take. */
const HEADING_ROOM = 32;

function sourceRecord({ number, text }: FlightSource): Uint8Array[] {
  const [heading, bytes] = [new Ring(HEADING_ROOM), utf8(text)];
  for (const count of [RECORD.SOURCE, number, bytes.length]) heading.count(count);
  return [...heading.between(0, heading.position), bytes];
}

/** A whole file: its first line, and then the sources and the records in checked frames. */
export function flightFile(sources: readonly FlightSource[], records: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const firstLine = utf8(`${FLIGHT_FORMAT} ${FLIGHT_VERSION}\n`);
  const parts = [...sources.flatMap(sourceRecord), ...records];
  // FINISH is a zero, like the padding after it.
  const frames = Math.ceil(parts.reduce((sum, part) => sum + part.length, 1) / FRAME_SIZE);
  const file = new Uint8Array(firstLine.length + frames * (FRAME_SIZE + CHECKSUM_SIZE));
  const startOf = (frame: number) => firstLine.length + frame * (FRAME_SIZE + CHECKSUM_SIZE);
  file.set(firstLine);
  let written = 0;
  for (const part of parts) {
    for (let taken = 0; taken < part.length; ) {
      const piece = part.subarray(taken, taken + FRAME_SIZE - (written % FRAME_SIZE));
      file.set(piece, startOf(Math.floor(written / FRAME_SIZE)) + (written % FRAME_SIZE));
      taken += piece.length;
      written += piece.length;
    }
  }
  const view = new DataView(file.buffer);
  for (let frame = 0, checksum = FIRST_CHECKSUM; frame < frames; frame++) {
    checksum = checksumAfter(checksum, file, startOf(frame), startOf(frame) + FRAME_SIZE);
    view.setUint32(startOf(frame) + FRAME_SIZE, checksum, true);
  }
  return file;
}
