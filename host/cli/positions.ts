import { stat, writeFile } from "node:fs/promises";
import type { Frame } from "../../simulator/stage/frame.ts";
import { attempt } from "../failure.ts";
import { writeResult } from "./output.ts";

const BUFFER_CHARACTERS = 2 ** 20;

function csvText(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

function* csvOf(frames: Iterable<Frame>): Generator<string> {
  let pending = "tick,agent,x,y,heading,speed,state\n";
  for (const { tick, agents } of frames) {
    for (const { id, alive, x, y, heading, speed, state } of agents) {
      if (alive) pending += `${tick},${csvText(id)},${[x, y, heading, speed].map(rounded)},${csvText(state)}\n`;
    }
    if (pending.length < BUFFER_CHARACTERS) continue;
    yield pending;
    pending = "";
  }
  yield pending;
}

/** Writes a CSV file with a row for each living agent on each tick. A pipe or a terminal gets the rows as they come. */
export async function writePositions(path: string, frames: Iterable<Frame>): Promise<void> {
  const target = await stat(path).catch(() => undefined);
  if (target && !target.isFile()) await attempt(`write ${path}`, () => writeFile(path, csvOf(frames)));
  else await writeResult(path, csvOf(frames));
}
