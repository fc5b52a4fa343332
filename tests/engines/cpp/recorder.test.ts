import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeProgramFile } from "../../../schemas/program/program-file.ts";
import { guard } from "../../link/linked.ts";
import { randomSteps } from "../../runtime/random-project.ts";
import { programFor, projectFor } from "../random-jobs.ts";
import { hasTools } from "../tools.ts";
import { CPP_TOOLS } from "./build.ts";
import { replayed } from "./flights.ts";
import { calmSeeds, exported, projectOf, scratchFolder } from "./projects.ts";
import { Puppet } from "./puppet.ts";

async function replayOf(game) {
  const path = join(scratchFolder(), "bug.sortie-flight");
  await game.do("write", { path });
  expect(game.told).toEqual([]);
  return replayed(path);
}

describe.skipIf(!hasTools(CPP_TOOLS))("what a C++ game records", () => {
  test("replays as it went, on random behaviours, through a restore and a reset", async () => {
    const game = new Puppet();
    for (const seed of calmSeeds(30)) {
      const behaviours = projectFor(seed);
      const file = {
        nodes: [],
        programs: { main: programFor(behaviours) },
        behavioursJson: JSON.stringify(behaviours),
      };
      await game.do("load", { programs: writeProgramFile(file) });
      await game.do("add", { name: "main" });
      await game.do("record", { megabytes: 32 });
      await game.do("add", { name: "main" });
      const { save } = await game.do("save");
      for (const [tick, [{ set, send }]] of randomSteps(seed, 12).entries()) {
        await game.do("set", { agent: 1, name: "a", value: set.a });
        for (const { event } of send) await game.do("send", { agent: 1, event });
        if (tick === 5) await game.do("reset", { agent: 2 });
        if (tick === 8) await game.do("restore", { save: JSON.stringify(save) });
        await game.do("tick", { dt: 0.1 });
      }
      expect(await replayOf(game), `seed ${seed}`).toMatchObject({ agentTicks: 24, departures: [], isWhole: true });
    }
  });

  test("keeps the end of a long run in a small ring, across a hot reload and a removal", async () => {
    const game = new Puppet();
    const programsOf = (range) => exported(projectOf({ behaviour: { guard: guard({ range }) } }));
    await game.do("load", { programs: programsOf(10) });
    await game.do("record", { megabytes: 0.005 });
    for (let count = 0; count < 3; count++) await game.do("add", { name: "guard" });
    for (let tick = 0; tick < 400; tick++) {
      if (tick === 100) await game.do("remove", { agent: 3 });
      if (tick === 390) await game.do("reload", { programs: programsOf(60) });
      await game.do("tick", { dt: 0.1 });
    }
    const { agentTicks, ...rest } = await replayOf(game);
    expect(rest).toEqual({ departures: [], isWhole: true, lanes: ["guard-1", "guard-2"] });
    expect(agentTicks).toBeGreaterThan(100);
    expect(agentTicks).toBeLessThan(600);
  });
});
