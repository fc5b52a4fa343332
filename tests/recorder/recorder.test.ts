import { expect, test } from "vitest";
import { flightViews } from "../../debugger/index.ts";
import { exportedFiles } from "../../host/export/export-project.ts";
import { characters } from "../../runtime/characters.ts";
import { defineNode, Runtime } from "../../runtime/index.ts";
import { loadPrograms } from "../../runtime/programs.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { assembleProject } from "../../schemas/project.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { guard, newGame } from "../link/linked.ts";
import { behaviour, machine, node, parent, wait } from "../runtime/builders.ts";
import { DT, opened, reasonFor, tickFor } from "./flown.ts";

const spansOf = (run, agent) =>
  run.timeline.lanes.get(agent).tracks[0].spans.map(({ tick, active }) => [tick, active[0]?.name]);

function variablesAt(run, agent, tick) {
  run.seek(tick);
  run.watch(agent);
  return Object.fromEntries(flightViews.inspectionOf(run.playhead).variables.map(({ name, value }) => [name, value]));
}

/** A behaviour whose one node calls `work`. */
function callingBack(work, more = {}) {
  const own = defineNode({ type: "own", label: "Own", category: "actions", description: "", params: {}, tick: work });
  const behaviours = {
    caller: behaviour(parent("all", "sequence", node("own", "own"), wait("rest")), { n: 0 }),
    ...more,
  };
  return new Runtime({ behaviours, nodes: [own], onReport() {} });
}

test("a file has the lanes, values, events, coverage and reasons of what the game did", () => {
  const { runtime, first, second } = newGame();
  const recorder = startRecorder(runtime);
  for (let tick = 0; tick < 200; tick++) {
    first.set("distance", 50 - tick / 4);
    if (tick === 30) second.send("alarm");
    runtime.tick(DT);
  }
  const run = opened(recorder.file());
  expect([run.timeline.end, run.flight.isWhole, run.departures.count]).toEqual([200, true, 0]);
  expect(spansOf(run, "guard-1")).toEqual([
    [1, "Patrol"],
    [162, "Chase"],
  ]);
  expect(run.timeline.marks).toEqual([{ tick: 31, agent: "guard-2", kind: "event", text: "alarm" }]);
  expect(reasonFor(run, "guard-1", 100, "chase").text).toMatch(/needs distance < range.*25/);
  expect(variablesAt(run, "guard-1", 41).distance).toBe(40);
  expect(run.coverage().find(({ id }) => id === "chase")).toMatchObject({ count: 1, seconds: 11 / 60 });
  expect(run.inquiry.lastWrite("guard-1", 41, "distance")).toMatchObject({ tick: 41, by: "game" });
  run.setPlots([{ agent: "guard-1", variable: "distance" }]);
  expect(run.timeline.plots[0].points.slice(0, 2)).toEqual([
    [1, 50],
    [7, 48.5],
  ]);
  run.setBreakpoints([{ on: "condition", when: "distance < 39.6" }]);
  expect([run.step(), run.step()?.text]).toEqual([undefined, "guard-1 now has distance < 39.6"]);
});

test("a game that loaded only programs.txt gives its graphs, level and names, and never a made-up answer", () => {
  const transitions = [
    { id: "flee", to: "away", when: "health < 10" },
    { id: "spot", to: "away", when: "canSee(foe)" },
  ];
  const variables = { health: 100, foe: { type: "entity" } };
  const states = [{ id: "idle", do: node("pace", "pace"), transitions }, { id: "away" }];
  const declared = {
    nodes: [{ type: "pace" }],
    queries: { canSee: { params: { who: { type: "entity" } }, result: "boolean" } },
  };
  const project = assembleProject([
    { kind: "behaviour", name: "guard", document: behaviour(machine("root", states), variables) },
    { kind: "catalogue", name: "game", document: { ...blankDocument("catalogue"), ...declared } },
    { kind: "level", name: "yard", document: blankDocument("level") },
  ]);
  const runtime = loadPrograms(exportedFiles(project).find(({ path }) => path === "programs.txt").text, {
    actions: { pace: () => "running" },
    queries: { canSee: () => false },
    locate: (id, position) => Boolean(Object.assign(position, { x: id, y: 0.5 })),
  });
  const recorder = startRecorder(runtime, { level: "yard", nameOf: (id) => (id === 7 ? "thief" : undefined) });
  const agent = runtime.add("guard", { variables: { foe: 7 } });
  recorder.follow(7);
  recorder.follow(8);
  tickFor(runtime, 5);
  agent.set("health", 5);
  tickFor(runtime, 1);
  const run = opened(recorder.file());
  expect(reasonFor(run, "guard-1", 3, "spot").text).toMatch(/needs canSee\(foe\)/);
  expect(reasonFor(run, "guard-1", 5, "spot")).toMatchObject({
    tests: [],
    text: expect.stringMatching(/was not tested, as .* came first/),
  });
  run.seek(3);
  expect(flightViews.frameOf(run.playhead)).toMatchObject({
    agents: [{ id: "guard-1", x: 1, y: 0.5 }],
    others: [{ id: "thief", x: 7 }, { id: "entity 8" }],
  });
  expect(flightViews.levelOf(run.playhead).bounds).toEqual(blankDocument("level").bounds);
  expect([...flightViews.projectOf(run.playhead.scene).behaviour.keys()]).toEqual(["guard"]);
  expect(() => recorder.setLevel("yrad")).toThrow('Did you mean "yard"');
});

test("the map gives a figure a heading only while it moves", () => {
  const runtime = new Runtime({
    behaviours: { idler: behaviour(wait("rest")) },
    locate: (id, position) => Boolean(Object.assign(position, { x: 0, y: id === 7 ? Math.min(agent.clock, 1) : 0 })),
  });
  const recorder = startRecorder(runtime);
  const agent = runtime.spawn("idler");
  recorder.follow(7);
  tickFor(runtime, 120);
  const run = opened(recorder.file());
  run.seek(30);
  expect(flightViews.frameOf(run.playhead)).toMatchObject({
    agents: [{ isHeadingUnknown: true }],
    others: [{ heading: 90, isHeadingUnknown: false }],
  });
  run.seek(110);
  expect(flightViews.frameOf(run.playhead).others).toMatchObject([{ isHeadingUnknown: true }]);
});

test("the map is of the level that is given, or else of the world's, and follows the world to the next", () => {
  const levels = ["yard", "hall", "cellar"].map((name) => ({ kind: "level", name, document: blankDocument("level") }));
  const project = assembleProject([{ kind: "behaviour", name: "guard", document: guard() }, ...levels]);
  for (const level of [undefined, "hall"]) {
    const world = { level: "yard" };
    const runtime = loadPrograms(exportedFiles(project, "cpp")[0].text, { ...characters, world });
    const recorder = startRecorder(runtime, { level });
    const levelNow = () => {
      tickFor(runtime, 2);
      const run = opened(recorder.file());
      run.seek(Infinity);
      return run.playhead.scene.level.name;
    };
    runtime.add("guard");
    expect(levelNow()).toBe(level ?? "yard");
    world.level = "cellar";
    expect(levelNow()).toBe("cellar");
  }
});

test("a queue that agents hold who are not recorded is explained", () => {
  const behaviours = { brute: behaviour(node("turn", "token", { name: "attack", waits: true }, wait("swing"))) };
  const runtime = new Runtime({ behaviours });
  const recorder = startRecorder(runtime, { agents: ({ id }) => id === 2 });
  for (let count = 0; count < 2; count++) runtime.spawn("brute");
  tickFor(runtime, 3);
  const run = opened(recorder.file());
  expect([...run.timeline.lanes.keys()]).toEqual(["brute-2"]);
  expect(reasonFor(run, "brute-2", 2, "swing").text).toMatch(/entity 1/);
});

test("it keeps only the last of a long game, by bytes and by seconds, and that opens", () => {
  for (const [options, seconds] of [
    [{ megabytes: 0.02 }, [2, 20]],
    [{ seconds: 8 }, [8, 8.6]],
  ]) {
    const { runtime, first } = newGame();
    const recorder = startRecorder(runtime, options);
    for (let tick = 0; tick < 4000; tick++) {
      first.set("distance", 20 + 15 * Math.sin(tick / 50));
      first.send(`noise.${tick % 40}`);
      runtime.tick(DT);
    }
    const run = opened(recorder.file());
    expect(run.departures.count).toBe(0);
    expect(run.timeline.end / 60).toBeGreaterThan(seconds[0]);
    expect(run.timeline.end / 60).toBeLessThan(seconds[1]);
    expect(variablesAt(run, "guard-1", Infinity).distance).toBe(first.get("distance"));
    expect(run.timeline.marks.at(-1).text).toBe("noise.39");
  }
});

test("texts keep their words when the runtime gives their numbers to others", () => {
  const runtime = new Runtime({ behaviours: { guard: guard({ mood: "calm" }) } });
  const recorder = startRecorder(runtime);
  const [agent, chatter] = [runtime.spawn("guard"), runtime.spawn("guard")];
  for (let tick = 0; tick < 100; tick++) {
    for (let count = 0; count < 100; count++) chatter.set("mood", `chat ${tick} ${count}`);
    agent.set("mood", `müde ${tick} 😴`);
    runtime.tick(DT);
  }
  const run = opened(recorder.file());
  expect([100, 3, 70].map((tick) => variablesAt(run, "guard-1", tick).mood)).toEqual(
    [99, 2, 69].map((n) => `müde ${n} 😴`),
  );
});

test("it goes on through restores, resets, removals and spawns", () => {
  const { runtime, first, second } = newGame();
  const recorder = startRecorder(runtime, { most: 2 });
  tickFor(runtime, 10);
  const saved = runtime.snapshot();
  first.send("alarm");
  second.remove();
  tickFor(runtime, 10);
  runtime.spawn("guard");
  runtime.spawn("guard");
  tickFor(runtime, 10);
  runtime.restore(saved);
  tickFor(runtime, 10);
  first.send("alarm");
  tickFor(runtime, 10);
  first.reset();
  tickFor(runtime, 10);
  const run = opened(recorder.file());
  expect(run.departures.count).toBe(0);
  expect(spansOf(run, "guard-1")).toEqual([
    [1, "Patrol"],
    [11, "Chase"],
    [31, "Patrol"],
    [41, "Chase"],
    [51, "Patrol"],
  ]);
  expect(spansOf(run, "guard-2")).toEqual([
    [1, "Patrol"],
    [11, undefined],
    [31, "Patrol"],
  ]);
  expect(spansOf(run, "guard-3")).toEqual([
    [21, "Patrol"],
    [31, undefined],
  ]);
  expect(run.timeline.lanes.has("guard-4")).toBe(false);
  expect(run.timeline.marks.filter(({ kind }) => kind === "intervention").map(({ tick }) => tick)).toEqual([31, 51]);
  run.seek(60);
  expect(run.coverage().find(({ id }) => id === "chase")).toMatchObject({ count: 2, seconds: 0.5 });
});

test("agents may be ticked one by one, at any rates", () => {
  const { runtime, first, second } = newGame();
  const recorder = startRecorder(runtime);
  for (let frame = 0; frame < 240; frame++) {
    if (frame % 24 === 0) second.tick(0.1);
    if (frame === 122) first.send("alarm");
    first.tick(1 / 240);
  }
  const run = opened(recorder.file());
  expect(run.timeline.end).toBeCloseTo(60, -0.5);
  const [, [tick]] = spansOf(run, "guard-1");
  expect(reasonFor(run, "guard-1", tick - 1, "alarm").text).toMatch(/was taken/);
  expect(reasonFor(run, "guard-2", 33, "chase").text).toMatch(/^At its last tick, 0.05 s earlier: /);
});

test("each tick of a game whose ticks take no time can be looked at", () => {
  const { runtime, first } = newGame();
  const recorder = startRecorder(runtime);
  for (let turn = 0; turn < 5; turn++) {
    first.set("distance", 40 - turn);
    runtime.tick(0);
  }
  const run = opened(recorder.file());
  expect([1, 2, 5].map((tick) => variablesAt(run, "guard-1", tick).distance)).toEqual([40, 39, 36]);
});

test("a callback may write the file, tick another agent, write, throw, remove its agent or stop the recorder", () => {
  let file: Uint8Array;
  let calls = 0;
  const runtime = callingBack(
    ({ agent }) => {
      calls++;
      agent.set("n", calls);
      other.tick(DT);
      if (calls === 2) throw new Error("out of ammo");
      if (calls === 4) file = recorder.file();
      if (calls === 5) agent.remove();
      if (calls === 5) recorder.stop();
      return "running";
    },
    { guard: guard() },
  );
  const recorder = startRecorder(runtime);
  const [caller, other] = [runtime.spawn("caller"), runtime.spawn("guard")];
  for (let tick = 0; tick < 5; tick++) caller.tick(DT);
  other.tick(DT);
  const [early, late] = [opened(file), opened(recorder.file())];
  expect([early, late].map((run) => [run.agentTicks, run.departures.count, run.flight.isWhole])).toEqual([
    [6, 0, true],
    [10, 0, true],
  ]);
  expect(reasonFor(late, "caller-1", 1, "own").text).toMatch(/it threw “out of ammo”/);
  expect(late.inquiry.lastWrite("caller-1", 3, "n").by.id).toBe("own");
  late.seek(5);
  expect(late.logSince(0)).toMatchObject([{ kind: "error", agent: "caller-1", tick: 1 }]);
});

test("a live recording that is trimmed can still be rewound to its new start, and saved", () => {
  const { runtime, first } = newGame();
  const recorder = startRecorder(runtime, { seconds: 32 });
  for (let tick = 0; tick < 600; tick++) {
    first.set("distance", 1000 - tick);
    runtime.tick(DT);
  }
  const run = opened(recorder.file());
  run.trimTo(4000);
  run.seek(0);
  expect(run.tick).toBeGreaterThan(120);
  expect(run.flight.size).toBeLessThan(8000);
  expect(variablesAt(run, "guard-1", run.start + 1).distance).toBe(1000 - run.start);
  expect(reasonFor(run, "guard-1", run.start, "spot").text).toContain(String(1000 - run.start));
  expect(variablesAt(opened(run.flight.file()), "guard-1", Infinity).distance).toBe(401);
});

test("trouble is found in a recording", () => {
  const states = ["on", "off"].map((id, at, ids) => ({
    id,
    transitions: [{ id: `from-${id}`, to: ids[1 - at], when: "n < 1" }],
  }));
  const runtime = new Runtime({ behaviours: { lamp: behaviour(machine("root", states), { n: 0 }) } });
  const recorder = startRecorder(runtime);
  runtime.spawn("lamp");
  tickFor(runtime, 60);
  expect(opened(recorder.file()).timeline.troubles.map(({ kind, agent }) => [kind, agent])).toContainEqual([
    "flip-flop",
    "lamp-1",
  ]);
});

test("bad options and a second recorder are refused", () => {
  const { runtime } = newGame();
  for (const options of [{ megabytes: 0 }, { seconds: Number.NaN }, { most: -1 }])
    expect(() => startRecorder(runtime, options)).toThrow(Object.keys(options)[0]);
  const first = startRecorder(runtime);
  expect(() => startRecorder(runtime)).toThrow("has a recorder");
  expect(opened(first.file()).timeline.end).toBe(0);
  first.stop();
  startRecorder(runtime);
});
