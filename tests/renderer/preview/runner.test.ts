import { expect, test } from "vitest";
import { Runner } from "../../../renderer/model/run/runner.ts";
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

test("an edit takes effect in place, and only if the run depends on it", () => {
  const { load, now } = started();
  load((project) => project.level.set("other", blankDocument("level")));
  load((project) => project.behaviour.set("unused", blankDocument("behaviour")));
  load((project) => Object.assign(project.behaviour.get("enemy"), { editor: { positions: { a: [8, 8] } } }));
  expect(now()).toMatchObject({ frame: { tick: 6 }, status: { touched: false, editedAt: undefined } });
  load((project) => project.level.get("cave").objects.push({ id: "m", type: "marker", at: [0, 0] }));
  expect(now()).toMatchObject({ frame: { tick: 6 }, status: { playing: true, editedAt: 6 } });
  expect(now().setting.level.objects.at(-1).id).toBe("m");
});

test("an edit that cannot run says why, and the run goes on once it is mended", () => {
  const { load, now } = started();
  load((project) => project.level.delete("cave"));
  expect(now().status).toMatchObject({ playing: false, error: expect.stringContaining("cave") });
  load();
  expect(now()).toMatchObject({ frame: { tick: 6 }, status: { playing: true, error: undefined, touched: false } });
});

test("rewinding keeps the log, and changing the past takes back what followed", () => {
  const { runner, load, now } = started();
  for (let beat = 0; beat < 3; beat++) runner.advance(0.1);
  const { log } = now();
  runner.obey({ type: "seek", tick: 3 });
  for (let tick = 0; tick < 20; tick++) runner.obey({ type: "step" });
  expect(now().log).toEqual(log);
  runner.obey({ type: "seek", tick: 3 });
  load((project) => Object.assign(project.behaviour.get("enemy").root.states[0].transitions[0], { after: 5 }));
  for (let tick = 0; tick < 20; tick++) runner.obey({ type: "step" });
  expect(now().log.map(({ text }) => text)).toEqual(["Entered a"]);
  expect(now().status.ghost).toMatchObject({ forkedAt: 3, differsAt: 13 });
});

test("a new name or note keeps the run's future and its ghost, and shows in its past", () => {
  const { runner, load, now } = started();
  const slower = (project) =>
    Object.assign(project.behaviour.get("enemy").root.states[0].transitions[0], { after: 0.3 });
  for (let beat = 0; beat < 4; beat++) runner.advance(0.1);
  runner.obey({ type: "seek", tick: 3 });
  load(slower);
  for (let tick = 0; tick < 25; tick++) runner.obey({ type: "step" });
  runner.obey({ type: "seek", tick: 10 });
  const { ghost, end, checksum } = now().status;
  load((project) => {
    slower(project);
    Object.assign(project.behaviour.get("enemy").root.states[0], { name: "Wait", note: "For a while." });
  });
  expect(now().status).toMatchObject({ ghost, end, checksum });
  runner.obey({ type: "step" });
  expect(now()).toMatchObject({
    status: { ghost, end },
    frame: { agents: expect.arrayContaining([expect.objectContaining({ state: "Wait" })]) },
  });
  expect(runner.run.timeline.lanes.get("enemy").tracks[0].spans[0].active[0].name).toBe("Wait");
});

test("a breakpoint outlasts a restart, pauses, and watches the agent that met it", () => {
  const { runner, now } = started();
  runner.obey({ type: "breakpoints", list: [{ on: "take", behaviour: "enemy", id: "go" }] });
  runner.obey({ type: "watch", agent: "player" });
  runner.obey({ type: "restart" });
  for (let beat = 0; beat < 5; beat++) runner.advance(0.1);
  expect(now()).toMatchObject({ frame: { tick: 13 }, status: { playing: false, watched: "enemy" } });
  expect(now().status.hit.text).toContain("enemy took");
});

test("a plot has a gap where a distance is to nothing", () => {
  const { runner } = started();
  runner.obey({ type: "plots", list: [{ agent: "enemy", variable: "playerDistance" }] });
  runner.obey({ type: "intervene", action: { type: "damage", agent: "player", amount: 1e6 } });
  runner.advance(0.1);
  const { points } = runner.run.timeline.plots[0];
  expect(points[0][1]).toBeCloseTo(80);
  expect(points.at(-1)).toEqual([12, Number.NaN]);
});

test("another project starts afresh", () => {
  const { runner, load, now } = started();
  runner.obey({ type: "seed", seed: 9 });
  runner.obey({ type: "watch", agent: "player" });
  load(undefined, "two");
  expect(now().status).toMatchObject({ playing: false, seed: 1, watched: "enemy", editedAt: undefined });
});

test("a viewer is sent the level and each log entry once", () => {
  const { runner, now } = started();
  for (let beat = 0; beat < 3; beat++) runner.advance(0.1);
  const first = now();
  expect(first.setting.levelName).toBe("cave");
  expect(first.log.map((entry) => entry.kind)).toContain("transition");
  expect(runner.updateSince(first.seen)).toMatchObject({ setting: undefined, log: [] });
});
