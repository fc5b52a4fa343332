// Every port against the JavaScript runtime, and so against each other.
import { describe, expect, test } from "vitest";
import { throughJson } from "../conformance/play-job.ts";
import { faultInAnswer, textOf } from "../conformance/run-case.ts";
import { randomlyEdited } from "../runtime/random-edits.ts";
import { portNames, usePorts } from "./each-port.ts";
import { briefJobs, jobFor, programFor, projectFor, TICKS } from "./random-jobs.ts";
import { javaScriptRunner } from "./runner.ts";

const runners = usePorts();

/** As a port prints it: unlike JSON.stringify, it keeps the sign of a variable's zero. */
function asPrinted(line) {
  const printed = (value) =>
    Array.isArray(value) ? value.map(printed) : typeof value === "number" && !Number.isFinite(value) ? null : value;
  const variables = Object.entries(line.variables).map(([name, value]) => [name, printed(value)]);
  return { cues: [], ...throughJson(line), variables: Object.fromEntries(variables) };
}

async function faultsOf({ seed, job, lines }) {
  const expected = lines.map(asPrinted);
  const answers = await Promise.all(portNames.map((name) => runners[name].play(job)));
  return answers.flatMap((answer, at) => {
    const fault = faultInAnswer(expected, { ...answer, lines: answer.lines?.map(asPrinted) }, job.way);
    return fault ? `${portNames[at]}, seed ${seed}, ${fault}` : [];
  });
}

describe.skipIf(portNames.length === 0)("on random behaviours", () => {
  test("1,000 hold the same bits after every tick", async () => {
    for (const each of briefJobs(1000, 1)) expect(await faultsOf(each)).toEqual([]);
  });

  test("a patched game keeps and loses the same", async () => {
    const patched = (seed) => {
      const programs = textOf(programFor(randomlyEdited(projectFor(seed), seed)));
      return { ...jobFor(seed, "traced"), patch: { tick: 3 + (seed % 12), programs } };
    };
    for (const each of briefJobs(100, 2001, patched)) expect(await faultsOf(each)).toEqual([]);
  });

  test("a save from any runtime continues in each of the others", async () => {
    const all = Object.entries({ js: javaScriptRunner, ...runners });
    for (const { seed, job: whole } of briefJobs(40, 3001)) {
      const tick = 1 + (seed % (TICKS - 2));
      const job = { ...whole, savesAt: [tick - 1, TICKS - 1] };
      for (const [from, saver] of all) {
        const lines = throughJson((await saver.play(job)).lines);
        const save = JSON.stringify(lines.find((line) => line.save).save);
        const rest = lines.filter((line) => line.tick >= tick);
        for (const [to, runner] of all.filter(([name]) => name !== from)) {
          const answer = throughJson(await runner.play({ ...job, start: { tick, save } }));
          expect(faultInAnswer(rest, answer, job.way), `seed ${seed}, from ${from} to ${to}`).toBeUndefined();
        }
      }
    }
  });
});
