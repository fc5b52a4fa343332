import { describe, expect, test } from "vitest";
import { Debugger, readRecording, replay, writeRecording } from "../../debugger/index.ts";
import { scenarioNames } from "../../schemas/project.ts";
import { Simulation } from "../../simulator/index.ts";
import { SAMPLE_NAMES, sampleProject } from "./sample.ts";

const TICKS = 700;

describe.each(SAMPLE_NAMES)("%s", (sample) => {
  const project = sampleProject(sample);

  test.each(scenarioNames(project))(
    "%s is not changed by recording, rewinding, asking why, or an edit that changes nothing",
    (scenario) => {
      const plain = new Simulation(project, { scenario });
      while (plain.tick < TICKS) plain.step();

      const session = new Debugger(project, { scenario });
      const [{ id }] = session.simulation.frame().agents;
      session.setBreakpoints([{ on: "condition", when: "speed > 3" }]);
      session.setPlots([{ agent: id, variable: "speed" }]);
      session.seek(500);
      session.seek(250);
      expect(session.inquiry.why(id, 250).filter(({ text }) => /undefined|NaN/.test(text))).toEqual([]);
      while (session.tick < TICKS) session.step();
      expect(session.simulation.checksum()).toBe(plain.checksum());

      const { recording } = readRecording("run.json", writeRecording(session.recording()));
      expect(replay(recording, 1 + ((scenario.length * 97) % TICKS))).toBe(plain.checksum());

      session.seek(400);
      session.edit(structuredClone(project));
      while (session.tick < TICKS) session.step();
      expect(session.simulation.summary().agents).toEqual(plain.summary().agents);
    },
  );
});
