import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject } from "../../host/files/create-project.ts";
import { readProjectFolder } from "../../host/files/read-folder.ts";
import { originOf } from "../../host/session/samples.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { GAME_KINDS } from "../../schemas/game-kinds.ts";
import { assembleProject, scenarioNames } from "../../schemas/project.ts";
import { checkAll, isIntended, Simulation, TroubleSpotter } from "../../simulator/index.ts";
import { SAMPLES, sampleProject } from "../samples/sample.ts";
import { scratch } from "./scratch.ts";

function outcomeOf(project, scenario) {
  const simulation = new Simulation(project, { scenario, seed: 1, explains: true });
  const spotter = new TroubleSpotter(simulation);
  for (let tick = 0; tick < 180; tick++) {
    simulation.step();
    spotter.stepped();
  }
  return {
    agents: simulation.summary().agents,
    trouble: spotter.alarms.filter((alarm) => !isIntended(project, alarm)),
  };
}

test.each(Object.entries(GAME_KINDS))(
  "a new %s project is a sound part of its sample",
  async (kind, { sample, scenarios }) => {
    const folder = join(scratch(), "game");
    await createProject(folder, { name: "Mine", ...(await originOf(SAMPLES, { kind })) });
    const files = (await readProjectFolder(folder)).files.map(({ path, text }) => readProjectFile(path, text));
    const [project, whole] = [assembleProject(files), sampleProject(sample)];
    expect(checkAll(files)).toEqual([]);
    expect([project.project.get("sortie").name, scenarioNames(project)]).toEqual(["Mine", scenarios]);
    expect(project.agent.size).toBeLessThan(whole.agent.size);
    const scenario = scenarios.at(-1);
    expect(outcomeOf(project, scenario)).toEqual({ ...outcomeOf(whole, scenario), trouble: [] });
  },
);
