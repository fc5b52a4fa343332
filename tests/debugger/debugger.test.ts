import { expect, test } from "vitest";
import { Debugger, readRecording, replay, scenarioFromPlaytest, writeRecording } from "../../debugger/index.ts";
import { runTrial, Simulation, withVariation } from "../../simulator/index.ts";
import { behaviour, machine, node, parent, set } from "../runtime/builders.ts";
import { worldProject } from "../simulator/world.ts";

const objects = [
  { id: "west", type: "start", at: [5, 20], team: "enemy" },
  { id: "east", type: "start", at: [55, 20], team: "player" },
];
const agents = [
  { id: "enemy", agentType: "enemy" },
  { id: "player", agentType: "idle", player: true },
];
const projectOf = (made, more = {}) =>
  worldProject({ behaviour: made, objects, scenario: { agents, seconds: 10 }, ...more });

/** Flies past the player at 10 m, and attacks if that is within range. */
function scout(range, more) {
  const pass = parent(
    "pass",
    "sequence",
    set("count", "passes", "passes + 1"),
    node("out", "fly-to", { target: [55, 30], within: 0.3 }),
    node("back", "fly-to", { target: [5, 30] }),
  );
  const transitions = [
    { id: "near", to: "attack", when: "playerDistance < range" },
    { id: "again", to: "scout", done: "any" },
    { id: "scared", to: "attack", on: "alarm" },
  ];
  return projectOf(
    behaviour(
      machine("root", [
        { id: "scout", do: pass, transitions },
        { id: "attack", do: node("shoot", "fire-laser") },
      ]),
      { range, passes: 0 },
    ),
    more,
  );
}

function played(project, ticks) {
  const session = new Debugger(project);
  for (let i = 0; i < ticks; i++) session.step();
  return session;
}

const stateOf = (frame) => frame.agents[0].state;
const KEYS = { type: "keys", x: -1, y: 0, fire: true, special: false };

test("seeking anywhere, in any order, shows the run as it was, with what was done to it", () => {
  const session = new Debugger(scout(5));
  const actions = {
    50: KEYS,
    120: { type: "damage", agent: "enemy", amount: 5 },
    200: { type: "move", agent: "enemy", to: [30, 5] },
    333: { type: "edit", project: scout(15) },
  };
  const checksums = Array.from({ length: 500 }, (_, tick) => {
    if (actions[tick]) session.intervene(actions[tick]);
    const checksum = session.simulation.checksum();
    session.step();
    return checksum;
  });
  for (const tick of [499, 0, 333, 120, 119, 332, 480, 240, 241]) {
    session.seek(tick);
    expect(session.simulation.checksum()).toBe(checksums[tick]);
  }

  const { recording, problems } = readRecording("run.json", writeRecording(session.recording()));
  expect(problems).toEqual([]);
  expect([undefined, 0, 120, 333, 400, 500].map((from) => replay(recording, from))).toEqual(
    Array(6).fill(recording.checksum),
  );
});

test("what if: rewind, edit and play on, and the old run is the ghost", () => {
  const session = played(scout(5), 600);
  expect(session.inquiry.why("enemy", 599).find(({ id }) => id === "attack").text).toContain("range was 5");
  const [failing] = session.inquiry.why("enemy", 599).find(({ id }) => id === "near").tests;
  expect(session.inquiry.closest("enemy", 599, failing).left).toBeCloseTo(9.7, 0);

  session.seek(60);
  session.edit(scout(15));
  for (let i = 0; i < 400; i++) session.step();
  expect([stateOf(session.simulation.frame()), stateOf(session.ghostFrame())]).toEqual(["attack", "scout"]);
  expect(session.ghost).toMatchObject({ forkedAt: 60, differsAt: session.timeline.lanes.get("enemy").moves[0] });
});

test("an edit made before rewinding takes effect where play goes on", () => {
  const session = played(scout(5), 600);
  session.edit(scout(15));
  session.seek(60);
  for (let i = 0; i < 400; i++) session.step();
  expect([stateOf(session.simulation.frame()), stateOf(session.ghostFrame())]).toEqual(["attack", "scout"]);
});

test.each([300, 600])("mending at tick %i and then rewinding leaves the run that was watched as the ghost", (tick) => {
  const session = played(scout(5), 600);
  session.seek(tick);
  session.edit(scout(10));
  session.edit(scout(15));
  session.seek(60);
  while (session.tick < 900) session.step();
  expect(session.ghost.forkedAt).toBe(60);
  expect(session.ghostFrame()).toEqual(played(scout(5), 900).simulation.frame());
});

test("a level edited in mid-run takes effect at once, and agents keep their place and variables", () => {
  const session = played(scout(5), 60);
  const [{ x }] = session.simulation.frame().agents;
  const barrier = {
    id: "bar",
    type: "wall",
    closed: false,
    points: [
      [30, 10],
      [30, 40],
    ],
  };
  session.edit(scout(5, { objects: [...objects, barrier, { id: "prize", type: "objective", at: [9, 9] }] }));
  expect(session.simulation.frame()).toMatchObject({
    tick: 60,
    agents: [{ x, state: "scout" }, {}],
    things: [{ id: "prize" }],
  });
  const heights = Array.from({ length: 300 }, () => session.step() ?? session.simulation.frame().agents[0].y);
  expect(Math.min(...heights)).toBeLessThan(10);
});

test("an edit that cannot run is refused, and the run goes on", () => {
  const session = played(scout(5), 60);
  const before = session.simulation.checksum();
  expect(() => session.edit(projectOf(behaviour(node("root", "nonsense"))))).toThrow("not registered: nonsense");
  expect(session.simulation.checksum()).toBe(before);
});

test("it tells who last wrote a variable", () => {
  const session = played(scout(5), 100);
  session.intervene({ type: "set", agent: "enemy", variable: "passes", value: 7 });
  for (let i = 0; i < 50; i++) session.step();
  expect(session.inquiry.lastWrite("enemy", 99, "passes")).toMatchObject({ tick: 1, by: { id: "count" } });
  expect(session.inquiry.lastWrite("enemy", 100, "passes")).toMatchObject({ tick: 100, by: "user" });
  expect(session.inquiry.lastWrite("enemy", 149, "passes")).toMatchObject({ tick: 100, by: "user" });
  expect(session.inquiry.lastWrite("enemy", 149, "range")).toBeUndefined();
});

test("a respawn and a new starting value are not blamed on the user, nor is a change that came to nothing", () => {
  const cast = { scenario: { agents: [{ ...agents[0], respawn: 1 }, agents[1]] } };
  const session = played(scout(5, cast), 10);
  const writerAt = (tick) => {
    session.seek(tick);
    return session.inquiry.lastWrite("enemy", tick, "range");
  };
  const setRange = (value) => session.intervene({ type: "set", agent: "enemy", variable: "range", value });
  setRange(6);
  session.intervene({ type: "damage", agent: "enemy", amount: 1000 });
  session.seek(20);
  setRange(7);
  expect(writerAt(100)).toEqual({ tick: 71, agent: "enemy", by: "spawn" });
  setRange(3);
  session.seek(110);
  session.edit(scout(5, { ...cast, limits: { drag: 2 } }));
  expect(writerAt(120)).toMatchObject({ tick: 100, by: "user" });
  session.edit(scout(4, cast));
  session.seek(125);
  setRange("far");
  expect(writerAt(130)).toMatchObject({ tick: 120, by: "edit" });
});

test.each([
  [{ on: "enter", behaviour: "main", id: "attack" }, "enemy entered “attack”"],
  [{ on: "exit", behaviour: "main", id: "out" }, "enemy left “out”"],
  [{ on: "take", behaviour: "main", id: "near", agent: "enemy" }, "enemy took “scout → attack”"],
  [
    { on: "condition", when: "passes == 1 and playerDistance < 15" },
    "enemy now has passes == 1 and playerDistance < 15",
  ],
  [{ on: "event", event: "hit" }, undefined],
  [{ on: "take", behaviour: "main", id: "near", agent: "player" }, undefined],
])("the breakpoint %j", (breakpoint, text) => {
  const session = new Debugger(scout(15));
  session.setBreakpoints([breakpoint]);
  const hits = Array.from({ length: 400 }, () => session.step()?.text).filter(Boolean);
  expect(hits).toEqual(text ? [text] : []);
});

test("stepping by transition, forwards and back, with coverage to match", () => {
  const session = new Debugger(scout(15));
  expect(session.stepToTransition("enemy", 1)).toBe(true);
  const { tick } = session;
  session.seek(tick + 120);
  expect(session.coverage()).toMatchObject([
    { id: "scout", count: 1, seconds: (tick - 1) / 60 },
    { id: "near", count: 1 },
    { id: "attack", seconds: 121 / 60 },
  ]);
  expect([session.stepToTransition("enemy", -1), session.tick, session.stepToTransition("enemy", -1)]).toEqual([
    true,
    tick,
    false,
  ]);
  session.seek(10);
  expect(session.coverage().map(({ id }) => id)).toEqual(["scout"]);
});

test("a plot is filled in for the past", () => {
  const session = played(scout(5), 120);
  session.setPlots([{ agent: "enemy", variable: "playerDistance" }]);
  for (let i = 0; i < 60; i++) session.step();
  const { points } = session.timeline.plots[0];
  expect([points.length, points[0], points.at(-1)[0]]).toEqual([31, [0, 50], 180]);
});

test("what was done to a run is marked once: in it, in its recording, and when it is done again in another future", () => {
  const done = ({ timeline }) =>
    timeline.marks.filter(({ kind }) => kind === "intervention").map(({ tick, text }) => [tick, text]);
  const session = played(scout(5), 100);
  session.intervene({ type: "damage", agent: "enemy", amount: 3 });
  session.seek(0);
  session.seek(100);
  session.seek(150);
  expect(done(session)).toEqual([[100, "3 damage"]]);

  const opened = Debugger.of(session.recording());
  opened.seek(150);
  expect(done(opened)).toEqual([[100, "3 damage"]]);

  session.seek(20);
  session.intervene({ type: "set", agent: "enemy", variable: "range", value: 6 });
  session.seek(150);
  expect(done(session)).toEqual([
    [20, "range set to 6"],
    [100, "3 damage"],
  ]);
});

test("stepping by transition follows a tree from one running node to the next", () => {
  const root = parent(
    "root",
    "sequence",
    node("first", "wait", { seconds: 1 }),
    node("second", "wait", { seconds: 5 }),
  );
  const session = new Debugger(projectOf(behaviour(root)));
  expect(session.stepToTransition("enemy", 1)).toBe(true);
  expect(session.timeline.lanes.get("enemy").tracks[0].spans.at(-1)).toMatchObject({
    tick: session.tick,
    active: [{ name: "second" }],
  });
});

test("a playtest becomes a scenario that plays the same keys, with checks that pass", () => {
  const project = scout(5);
  const session = played(project, 30);
  session.intervene({ ...KEYS, y: 0.3, fire: false });
  for (let i = 30; i < 300; i++) session.step();
  const { scenario } = scenarioFromPlaytest(project, session.recording());
  expect(scenario.checks).toMatchObject([{ type: "reaches", agent: "enemy", state: "attack" }]);

  const saved = { ...project, scenario: new Map([["playtest", scenario]]) };
  const again = new Simulation(saved);
  while (again.tick < 300) again.step();
  expect(again.summary().agents).toEqual(session.simulation.summary().agents);
  expect(runTrial(saved, { scenario: "playtest", seed: 3 }).faults).toEqual([null]);
});

test("a playtest keeps the variation that it was played with, and the agents that were dragged", () => {
  const project = scout(5);
  const variation = { agents: ["enemy"], values: { range: 2, drag: 3 } };
  const session = played(withVariation(project, "main", variation), 31);
  session.intervene({ type: "move", agent: "enemy", to: [30, 5] });
  session.seek(200);
  const { scenario, agentTypes, caveats } = scenarioFromPlaytest(project, session.recording(), variation);
  expect([[...agentTypes.keys()], scenario.agents[0].variables, caveats]).toEqual([
    ["enemy-varied-1"],
    { range: 2 },
    [],
  ]);

  const agent = new Map([...project.agent, ...agentTypes]);
  const again = new Simulation({ ...project, agent, scenario: new Map([["playtest", scenario]]) });
  while (again.tick < 200) again.step();
  const [{ x, y }] = session.simulation.summary().agents;
  expect(again.summary().agents[0]).toMatchObject({ x, y });
});

test.each([
  ['"version": 2', '"version": 9', "saved by a newer Sortie"],
  ['"sortie.recording"', '"other"', "not a Sortie recording"],
  ['"type":"fly-to"', '"type":7', 'In behaviours/main.behaviour.json: "type" must be text'],
  ['"scenario": "main"', '"scenario": "gone"', 'There is no scenario "gone"'],
])("a recording with %s as %s is refused, with its place", (good, bad, message) => {
  const { problems } = readRecording("run.json", writeRecording(played(scout(5), 5).recording()).replace(good, bad));
  expect(problems).toMatchObject([
    { file: "run.json", line: expect.any(Number), message: expect.stringContaining(message) },
  ]);
});
