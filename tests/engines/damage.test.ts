// A port refuses what is damaged, or runs it if it still makes sense. It never crashes or hangs.
import { describe, expect, test } from "vitest";
import { INSTRUCTION_SIZE, OP } from "../../schemas/program/instructions.ts";
import { textOf } from "../conformance/run-case.ts";
import { diceFor } from "../runtime/random-project.ts";
import { withDamagedText, withDamagedValues, withRightChecksum } from "./damage.ts";
import { portNames, usePorts } from "./each-port.ts";
import { briefJobs, jobFor, programFor, projectFor } from "./random-jobs.ts";

const runners = usePorts();
const TRIES_FOR_A_SEED = 15;

function shortJob(seed) {
  const job = jobFor(seed);
  return { ...job, script: { ...job.script, ticks: 6 }, savesAt: [2, 5] };
}

/** `damagerFor` gives, for a seed's job, a function that makes the fields which damage it. Counts how they ended. */
async function tally(name, seeds, damagerFor) {
  const ends = { refused: 0, ran: 0 };
  for (const { seed, job, lines } of briefJobs(seeds, 1, shortJob)) {
    const [damage, dice] = [
      damagerFor({ ...job, seed, save: lines.find(({ save }) => save).save }),
      diceFor(seed + 5e6),
    ];
    for (let attempt = 0; attempt < TRIES_FOR_A_SEED; attempt++) {
      const { crashed, refused } = await runners[name].play({ ...job, ...damage(dice) });
      expect(crashed, `seed ${seed}, attempt ${attempt}`).toBeUndefined();
      ends[refused === undefined ? "ran" : "refused"]++;
    }
  }
  return ends;
}

function expectBothEnds({ refused, ran }) {
  expect(Math.min(refused, ran)).toBeGreaterThan((refused + ran) / 50);
}

describe.each(portNames)("%s", (name) => {
  test("refuses a file whose words have changed", async () => {
    const wordsOf = (text) => text.trim().split(/\s+/).join();
    const ends = await tally(name, 4, ({ programs }) => (dice) => {
      const damaged = withDamagedText(programs, dice);
      return { programs: wordsOf(damaged) === wordsOf(programs) ? "" : damaged };
    });
    expect(ends.ran).toBe(0);
  });

  test("survives damaged words with a right checksum", async () => {
    const ends = await tally(name, 6, ({ programs }) => (dice) => ({
      programs: withRightChecksum(withDamagedText(programs, dice)),
    }));
    expect(ends.refused).toBeGreaterThan(ends.ran);
  });

  test("survives damaged programs with a right checksum", async () => {
    const ends = await tally(name, 40, ({ seed }) => {
      const program = programFor(projectFor(seed));
      return (dice) => ({ programs: textOf(withDamagedValues(program, dice)) });
    });
    expectBothEnds(ends);
  });

  test.each([
    ["a loop", [OP.MOVE, 0, 0, 0, 0, 0]],
    ["a loop that linking could skip", [OP.TRACE, 1, 0, 0, 0, 0]],
    ["a routine that calls itself", [OP.CALL, 0, 0, 0, 0, 0]],
  ])("stops %s that never ends", async (_what, instruction) => {
    const program = programFor(projectFor(1));
    const code = [...instruction, ...program.code.slice(INSTRUCTION_SIZE)];
    const answer = await runners[name].play({
      ...shortJob(1),
      way: "untraced",
      programs: textOf({ ...program, code, tick: 0 }),
    });
    expect(answer).toEqual({ refused: expect.any(String) });
  });

  test("survives damaged saves", async () => {
    const ends = await tally(name, 30, ({ save }) => (dice) => ({
      start: { tick: 3, save: JSON.stringify(withDamagedValues(save, dice)) },
    }));
    expectBothEnds(ends);
  });

  test("survives saves that are no longer JSON", async () => {
    const ends = await tally(name, 6, ({ save }) => (dice) => ({
      start: { tick: 3, save: withDamagedText(JSON.stringify(save), dice) },
    }));
    expect(ends.refused).toBeGreaterThan(ends.ran);
  });
});
