import { describe, expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { scenarioNames } from "../../schemas/project.ts";
import { checkAll, Simulation } from "../../simulator/index.ts";
import { SAMPLE_NAMES, sampleFiles, sampleProject } from "./sample.ts";

function stepped(simulation, ticks, onTick = () => {}) {
  for (let i = 0; i < ticks; i++) {
    simulation.step();
    onTick(simulation);
  }
  return simulation;
}

function lookAtEverything(simulation) {
  if (simulation.tick % 20 !== 0) return;
  for (const { id } of simulation.frame().agents) {
    simulation.watch(id);
    simulation.inspect();
  }
}

describe.each(SAMPLE_NAMES)("%s", (sample) => {
  const project = sampleProject(sample);

  test("has no problems, and is in canonical form", () => {
    const files = sampleFiles(sample);
    expect(checkAll(files)).toEqual([]);
    for (const { kind, document, text } of files) expect(text).toBe(writeDocument(kind, document, standardCatalogue));
  });

  test.each(scenarioNames(project))(
    "%s has one future: watched or not, and after a restore through JSON",
    (scenario) => {
      const start = () => new Simulation(project, { scenario, seed: 7 });
      const plain = stepped(start(), 900);
      const saved = JSON.parse(JSON.stringify(plain.snapshot()));
      stepped(plain, 900);
      expect(plain.drainLog().filter(({ kind }) => kind === "error" || kind === "warning")).toEqual([]);

      const restored = start();
      restored.restore(saved);
      expect(stepped(restored, 900, lookAtEverything).checksum()).toBe(plain.checksum());
    },
  );

  test("another seed puts the agents elsewhere", () => {
    const places = (seed) =>
      stepped(new Simulation(project, { seed }), 1800)
        .summary()
        .agents.map(({ x, y }) => [x, y]);
    expect(places(1)).toEqual(places(1));
    expect(places(2)).not.toEqual(places(1));
  });
});
