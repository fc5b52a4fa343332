import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readProjectFile } from "../../schemas/files/read.ts";
import { kindOfPath } from "../../schemas/formats/kinds.ts";
import { assembleProject, scenarioNames } from "../../schemas/project.ts";
import { Simulation } from "../../simulator/index.ts";
import { TICKS_PER_SECOND } from "../../simulator/stage/frame.ts";
import { cpuNanoseconds, median } from "./measure.ts";

export function loadSample(name) {
  const paths = readdirSync(join("samples", name), { recursive: true }).filter(kindOfPath);
  return assembleProject(paths.map((path) => readProjectFile(path, readFileSync(join("samples", name, path), "utf8"))));
}

/** Each sample's first scenario from start to end, set-up included, on a new seed each round. */
export function sampleRows(rounds) {
  const names = readdirSync("samples").filter((name) => existsSync(join("samples", name, "sortie.json")));
  return names.map((sample) => {
    const project = loadSample(sample);
    const speeds = Array.from({ length: rounds }, (_, seed) => {
      let ticks = 0;
      const nanoseconds = cpuNanoseconds(() => {
        const simulation = new Simulation(project, { seed });
        for (; ticks < simulation.length; ticks++) simulation.step();
      });
      return ticks / TICKS_PER_SECOND / (nanoseconds / 1e9);
    });
    return { sample, scenario: scenarioNames(project)[0], timesRealTime: Math.round(median(speeds)) };
  });
}
