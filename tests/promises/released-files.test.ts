import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Debugger, readRecording, replay } from "../../debugger/index.ts";
import { readStoredFile } from "../../host/contract.ts";
import { readProjectFolder } from "../../host/files/read-folder.ts";
import { standardCatalogue, standardExtensions } from "../../runtime/catalogue.ts";
import { load } from "../../runtime/index.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { assembleProject, scenarioNames } from "../../schemas/project.ts";
import { checkAll, runTrial, Simulation } from "../../simulator/index.ts";
import { read } from "../host/scratch.ts";

// Each folder holds what one release stored. Never edit one: add a migration, and at a release another folder.
const RELEASES = "tests/fixtures/releases";

/** Every text and number in a document. A migration may move them, but not lose them. */
function valuesIn(value) {
  return typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, held]) => (key === "version" ? [] : valuesIn(held)))
    : [value];
}

describe.each(readdirSync(RELEASES))("release %s", (release) => {
  const stored = (...path) => join(RELEASES, release, ...path);

  test.each(readdirSync(stored("projects")))("its %s project opens whole, and plays as it did", async (name) => {
    const files = (await readProjectFolder(stored("projects", name))).files.map(readStoredFile);
    expect(
      checkAll(files).filter(({ severity, message }) => severity === "error" || message.includes("ignored")),
    ).toEqual([]);
    const project = assembleProject(files);
    const catalogue = catalogueOf(project, standardCatalogue);
    for (const { path, kind, document, text } of files) {
      const saved = new Set(valuesIn(JSON.parse(writeDocument(kind, document, catalogue))));
      expect(
        valuesIn(JSON.parse(text)).filter((value) => !saved.has(value)),
        path,
      ).toEqual([]);
    }
    for (const scenario of scenarioNames(project).slice(0, 1))
      expect(runTrial(project, { scenario, seed: 1 }).faults.filter(Boolean), scenario).toEqual([]);
  });

  test("its recording replays to the same end", () => {
    const { recording, problems } = readRecording("recording.json", read(stored("recording.json")));
    expect(problems).toEqual([]);
    const playhead = Debugger.of(recording);
    playhead.seek(recording.ticks);
    const ends = playhead.simulation.summary().agents.map(({ id, x, y, visited }) => [id, x, y, visited]);
    expect(ends).toEqual(JSON.parse(read(`tests/fixtures/recording-ends/${release}.json`)));
    expect(replay(recording, 200)).toBe(playhead.simulation.checksum());
  });

  test("its bundle loads, and a game saved with it goes on", () => {
    const game = load(read(stored("bundle.json")), {
      ...standardExtensions,
      actions: { shoot: () => "running" },
      conditions: { "has-ammo": () => true },
    });
    expect(game.restore(JSON.parse(read(stored("saved-game.json"))))).toEqual([]);
    const [guard] = game.agents;
    const doing = () => guard.active().at(-1).element.id;
    expect(doing()).toBe("fire");
    guard.set("health", 1);
    game.tick(0.1);
    expect(doing()).toBe("flee");
  });
});

// Saved by release 0.1 after 101 ticks on seed 3, with where it had everyone after 600.
const midRun = JSON.parse(read("tests/fixtures/recording-ends/0.1-toolbox-saves.json"));

test.each(Object.keys(midRun))(
  "%s, saved by release 0.1 with its senses and picks under way, ends as it did",
  async (scenario) => {
    const { files } = await readProjectFolder(join(RELEASES, "0.1/projects/toolbox"));
    const simulation = new Simulation(assembleProject(files.map(readStoredFile)), { scenario, seed: 3 });
    const { snapshot, ends } = midRun[scenario];
    expect(simulation.game.runtime.restore(snapshot.simulated.runtime)).toEqual([]);
    simulation.restore(snapshot);
    while (simulation.tick < 600) simulation.step();
    expect(simulation.summary().agents.map(({ x, y }) => [x, y])).toEqual(ends);
  },
);
