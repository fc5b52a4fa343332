import { open, readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { messageOf } from "../../common/message-of.ts";
import { isFlightFile, unframe } from "../../runtime/debug.ts";
import { FLIGHT_EXTENSION } from "../../schemas/program/flight.ts";
import type { GivenRecording } from "../contract.ts";
import { attempt } from "../failure.ts";

/** Whether a file is a game's recording, by its name or by how it starts. One that cannot be read goes by its name. */
export async function isFlightAt(path: string): Promise<boolean> {
  if (path.toLowerCase().endsWith(FLIGHT_EXTENSION)) return true;
  // Reading from a pipe would take its start away.
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path).catch(() => undefined);
  try {
    const start = await file?.read(new Uint8Array(32)).catch(() => undefined);
    return start !== undefined && isFlightFile(start.buffer);
  } finally {
    await file?.close();
  }
}

/** A game's, or the preview's. */
export const isRecordingAt = async (path: string): Promise<boolean> =>
  /\.recording\.json$/i.test(path) || isFlightAt(path);

/** Throws if it cannot be read, or is a game's and fails its checksums. */
export async function readGivenRecording(path: string): Promise<GivenRecording> {
  const file = await attempt(`read ${path}`, () => readFile(path));
  try {
    if (await isFlightAt(path)) unframe(file);
  } catch (error) {
    throw new Error(`${path} cannot be read. ${messageOf(error)}`);
  }
  return { name: basename(path), base64: file.toString("base64") };
}
