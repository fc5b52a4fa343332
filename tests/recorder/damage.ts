// Takes a recording apart, so that it can be damaged and put together with the right checksums.
import { expect } from "vitest";
import { flightViews } from "../../debugger/index.ts";
import { RecordReader, unframe } from "../../runtime/debug.ts";
import { opened } from "./flown.ts";

export function withDamagedBytes(records, { roll, pick }) {
  const bytes = records.slice();
  for (let left = 1 + roll(2); left > 0; left--)
    bytes[roll(bytes.length)] = pick([0, 1, 2, 127, 255, roll(17), roll(256)]);
  return bytes;
}

/** Its sources, and its other records up to FINISH. */
export function partsOf(file) {
  const { bytes } = unframe(file);
  const reader = new RecordReader(bytes);
  const sources = [];
  let [start, end] = [0, 0];
  for (let [record] = reader.next(); record?.kind !== "finish"; [record] = reader.next()) {
    end = reader.at;
    if (record?.kind !== "source") continue;
    sources.push(record);
    start = end;
  }
  return { sources, records: bytes.slice(start, end) };
}

/** All that the editor does with a file. Gives what came of it. */
export function lookAt(file) {
  let run: ReturnType<typeof opened>;
  try {
    run = opened(file);
  } catch (error) {
    expect(error.message).toMatch(/^It (is|was) .+\.$/);
    return "refused";
  }
  for (const tick of [Infinity, 7]) {
    run.seek(tick);
    for (const { id } of flightViews.frameOf(run.playhead).agents) {
      run.watch(id);
      flightViews.inspectionOf(run.playhead);
      run.inquiry.why(id, run.tick - 1);
    }
  }
  return run.departures.count > 0 ? "departs" : "opens";
}
