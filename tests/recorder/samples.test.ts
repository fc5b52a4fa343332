import { expect, test } from "vitest";
import { flightViews } from "../../debugger/index.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { scenarioNames } from "../../schemas/project.ts";
import { Simulation } from "../../simulator/index.ts";
import { SAMPLE_NAMES, sampleProject } from "../samples/sample.ts";
import { opened } from "./flown.ts";

const isThorough = process.env.SORTIE_FUZZ !== undefined;

test.each(SAMPLE_NAMES)("the %s sample's agents replay and are explained with no world", (name) => {
  const project = sampleProject(name);
  for (const scenario of scenarioNames(project).slice(0, isThorough ? undefined : 1)) {
    const [recorded, unrecorded] = [0, 1].map(() => new Simulation(project, { scenario, seed: 1 }));
    const recorder = startRecorder(recorded.game.runtime, { most: isThorough ? 8 : 3 });
    for (let tick = 0; tick < (isThorough ? 600 : 90); tick++) for (const each of [recorded, unrecorded]) each.step();
    expect(recorded.checksum(), scenario).toBe(unrecorded.checksum());
    const run = opened(recorder.file());
    expect([...run.departures.first, ...run.unexplained], scenario).toEqual([]);
    run.seek(Infinity);
    for (const { id } of flightViews.frameOf(run.playhead).agents) {
      run.watch(id);
      const agent = recorded.game.runtime.agent(Number(id.split("-").at(-1)));
      const active = flightViews.inspectionOf(run.playhead).active.map((element) => element.id);
      if (agent) expect(active, scenario).toEqual(agent.active().map(({ element }) => element.id));
      expect(
        run.inquiry.why(id, run.tick - 1).filter(({ text }) => /cannot be explained|undefined/.test(text)),
      ).toEqual([]);
    }
  }
});
