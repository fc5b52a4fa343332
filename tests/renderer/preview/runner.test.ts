import { expect, test } from "vitest";
import { Runner } from "../../../renderer/preview/runner.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { blankDocument, emptyProject } from "../../../schemas/templates.ts";
import { Simulation } from "../../../simulator/index.ts";

function projectWith(change = () => {}) {
  const project = assembleProject(emptyProject("Test").map((file) => ({ ...file, name: nameOfPath(file.path) })));
  project.scenario.get("main").seconds = 1;
  project.behaviour.get("enemy").root.states = [
    { id: "a", transitions: [{ id: "go", to: "b", after: 0.2 }] },
    { id: "b" },
  ];
  change(project);
  return project;
}

function started() {
  const runner = new Runner();
  const load = (change, folder = "one") => runner.obey({ type: "load", folder, project: projectWith(change) });
  load();
  runner.obey({ type: "play" });
  runner.advance(0.1);
  return { runner, load, now: () => runner.updateSince(undefined) };
}

test("it pauses exactly at the scenario's length at any speed, with the checksum of a plain run", () => {
  const { runner, now } = started();
  runner.obey({ type: "speed", speed: 16 });
  runner.advance(0.1);
  const plain = new Simulation(projectWith(), { scenario: "main", seed: 1 });
  while (plain.tick < 60) plain.step();
  expect(now()).toMatchObject({ frame: { tick: 60 }, status: { playing: false, checksum: plain.checksum() } });
  runner.obey({ type: "play" });
  runner.advance(0.1);
  expect(now().frame.tick).toBe(156);
});

test("a stall is not made up for", () => {
  const { runner, now } = started();
  runner.advance(30);
  expect(now().frame.tick).toBe(12);
});

test("an edit restarts the run only if the run depends on it", () => {
  const { load, now } = started();
  load((project) => project.level.set("other", blankDocument("level")));
  expect(now().frame.tick).toBe(6);
  load((project) => project.level.get("cave").objects.push({ id: "m", type: "marker", at: [0, 0] }));
  expect(now()).toMatchObject({ frame: { tick: 0 }, status: { playing: true, restartedByEdit: true } });
});

test("an edit that cannot run says why, and the run goes on once it is mended", () => {
  const { load, now } = started();
  load((project) => project.level.delete("cave"));
  expect(now().status).toMatchObject({ playing: false, error: expect.stringContaining("cave") });
  load();
  expect(now().status).toMatchObject({ playing: true, error: undefined });
});

test("another project starts afresh", () => {
  const { runner, load, now } = started();
  runner.obey({ type: "seed", seed: 9 });
  runner.obey({ type: "watch", agent: "player" });
  load(undefined, "two");
  expect(now().status).toMatchObject({ playing: false, seed: 1, watched: "enemy", restartedByEdit: false });
});

test("a viewer is sent the level and each log entry once", () => {
  const { runner, now } = started();
  for (let beat = 0; beat < 3; beat++) runner.advance(0.1);
  const first = now();
  expect(first.setting.levelName).toBe("cave");
  expect(first.log.map((entry) => entry.kind)).toContain("transition");
  expect(runner.updateSince(first.seen)).toMatchObject({ setting: undefined, log: [] });
});
