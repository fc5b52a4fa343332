import { readFile } from "node:fs/promises";
import { messageOf } from "../../common/message-of.ts";
import { Flight, FlightDebugger, type Recording, readRecording } from "../../debugger/index.ts";
import { unframe } from "../../runtime/debug.ts";
import { attempt } from "../failure.ts";
import { readTextFile } from "../files/read-folder.ts";
import { isFlightAt } from "../files/recordings.ts";
import { startProgress } from "./output.ts";
import { Stopped } from "./problems.ts";

export const RECORDING_ARGUMENT = [
  "<recording>",
  "a file from `run --record`, the editor or a game's recorder",
] as const;

/** Replayed up to `lastTick`, or to its end. */
async function loadFlight(path: string, lastTick: number): Promise<FlightDebugger> {
  const file = await attempt(`read ${path}`, () => readFile(path));
  const progress = startProgress("Replaying");
  try {
    const run = new FlightDebugger(Flight.of(unframe(file)));
    while (run.timeline.end <= lastTick && run.readStep())
      progress.update((run.flight.steps.at(-1)?.end ?? 0) / file.length);
    return run;
  } catch (error) {
    throw new Error(`${path} cannot be read. ${messageOf(error)}`);
  } finally {
    progress.end();
  }
}

/** The preview's, or a game's. */
export async function loadRecording(path: string, lastTick = Infinity): Promise<Recording | FlightDebugger> {
  if (await isFlightAt(path)) return loadFlight(path, lastTick);
  const { text } = await readTextFile(path, path);
  const { recording, problems } = readRecording(path, text);
  if (!recording) throw new Stopped({ problems, folder: "" });
  return recording;
}
