// What the editor makes of the files that each port records, sound and damaged.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flightFile } from "../../runtime/debug.ts";
import { readProgramFile, writeProgramFile } from "../../schemas/program/program-file.ts";
import { jobsOf } from "../conformance/run-case.ts";
import { lookAt, partsOf, withDamagedBytes } from "../recorder/damage.ts";
import { opened } from "../recorder/flown.ts";
import { diceFor } from "../runtime/random-project.ts";
import { portNames, usePorts } from "./each-port.ts";
import { briefJobs, jobFor, programFor, projectFor } from "./random-jobs.ts";

const runners = usePorts();

/** With its behaviours, so that the recording can be explained too. */
function recordingJob(seed) {
  const behaviours = projectFor(seed);
  const file = { nodes: [], programs: { main: programFor(behaviours) }, behavioursJson: JSON.stringify(behaviours) };
  return { ...jobFor(seed, "untraced"), programs: writeProgramFile(file), savesAt: [], records: {} };
}

async function* recordingsOf(port) {
  for (const { seed, job } of briefJobs(5, 1, recordingJob)) {
    const file = new Uint8Array(Buffer.from((await runners[port].play(job)).recording, "base64"));
    expect(lookAt(file), `seed ${seed}`).toBe("opens");
    yield { file, dice: diceFor(seed) };
  }
}

describe.each(portNames)("a recording from %s", (port) => {
  test("is in the level that the game's world names, and follows it to the next", async () => {
    const [job] = jobsOf(
      JSON.parse(readFileSync("tests/conformance/cases/world-formations-move-and-are-shared-out.json", "utf8")),
    );
    const file = readProgramFile(job.programs);
    const programs = writeProgramFile({ ...file, levels: { ...file.levels, cellar: file.levels.main } });
    const { recording } = await runners[port].play({ ...job, programs, records: { nextLevel: "cellar" } });
    const run = opened(Buffer.from(recording, "base64"));
    const levelAt = (tick) => {
      run.seek(tick);
      return run.playhead.scene.level?.name;
    };
    expect([levelAt(1), levelAt(Infinity)]).toEqual(["main", "cellar"]);
  });

  test("opens up to wherever it is cut, and is refused if a byte has changed", async () => {
    for await (const { file, dice } of recordingsOf(port)) {
      // The last block is partly filling.
      const anywhere = () => 16 + dice.roll(file.length - 2100);
      for (let round = 0; round < 6; round++) {
        const { flight, departures } = opened(file.slice(0, anywhere()));
        expect([flight.isWhole, departures.count]).toEqual([false, 0]);
        const damaged = file.slice();
        damaged[anywhere()] ^= 1 + dice.roll(255);
        expect(() => opened(damaged)).toThrow(/^It is damaged between bytes/);
      }
    }
  });

  test("with damage under right checksums is refused or departs, and never crashes or hangs", async () => {
    const seen = new Set();
    for await (const { file, dice } of recordingsOf(port)) {
      const { sources, records } = partsOf(file);
      for (let round = 0; round < 15; round++) seen.add(lookAt(flightFile(sources, [withDamagedBytes(records, dice)])));
    }
    expect([...seen].sort()).toEqual(["departs", "opens", "refused"]);
  });
});
