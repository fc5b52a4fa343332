// The random behaviours that all ports are fuzzed with ask no world, so this damages the conformance cases that do.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readProgramFile, writeProgramFile } from "../../schemas/program/program-file.ts";
import { playJob } from "../conformance/play-job.ts";
import { jobsOf } from "../conformance/run-case.ts";
import { diceFor } from "../runtime/random-project.ts";
import { withDamagedValues } from "./damage.ts";
import { portNames, usePorts } from "./each-port.ts";

const FOLDER = "tests/conformance/cases";

const runners = usePorts();

describe.each(portNames)("%s", (port) => {
  test("survives damage to the verbs' programs, to levels and to what agents know", async () => {
    const [dice, ends] = [diceFor(1), { refused: 0, ran: 0 }];
    for (const name of readdirSync(FOLDER).filter((each) => each.startsWith("world-"))) {
      const [whole] = jobsOf(JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8")));
      const job = { ...whole, script: { ...whole.script, ticks: 8 }, savesAt: [3] };
      const [file, { save }] = [readProgramFile(job.programs), playJob(job).find((line) => line.save)];
      const damageIn = (holder, field) => ({ ...holder, [field]: withDamagedValues(holder[field], dice) });
      for (let attempt = 0; attempt < 24; attempt++) {
        const part = ["programs", "levels", "formations"][attempt % 4];
        const damage = part
          ? {
              programs: writeProgramFile(
                Object.keys(file[part]).length > 0 ? damageIn(file, part) : damageIn(file, "programs"),
              ),
            }
          : { start: { tick: 4, save: JSON.stringify(damageIn(save, "knowledge")) } };
        const { crashed, refused } = await runners[port].play({ ...job, ...damage });
        expect(crashed, `${name}, attempt ${attempt}`).toBeUndefined();
        ends[refused === undefined ? "ran" : "refused"]++;
      }
    }
    expect(Math.min(ends.refused, ends.ran)).toBeGreaterThan(20);
  });
});
