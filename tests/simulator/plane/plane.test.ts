import { describe, expect, test } from "vitest";
import { readProjectFile } from "../../../schemas/files/read.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { checkAll, Simulation } from "../../../simulator/index.ts";

const STRIP = { id: "strip", type: "airstrip", at: [200, 10], length: 200, team: "player" };
const GROUND = {
  id: "ground",
  type: "terrain",
  points: [
    [0, 10],
    [2000, 10],
  ],
};
const NO_KEYS = { x: 0, y: 0, fire: false, special: false };

const file = (path, kind, fields) =>
  readProjectFile(path, JSON.stringify({ format: `sortie.${kind}`, version: 1, ...fields }));

function filesOf({ at = [600, 200], heading = 0, limits, root, variables, objects = [STRIP] } = {}) {
  return [
    file("sortie.json", "project", {}),
    file("sky.level.json", "level", {
      bounds: { min: [0, 0], max: [2000, 600] },
      objects: [GROUND, { id: "start", type: "start", at, heading }, ...objects],
    }),
    file("pilot.behaviour.json", "behaviour", {
      body: "plane",
      variables,
      root: root ?? { id: "idle", type: "succeed" },
    }),
    file("plane.agent.json", "agent", { body: "plane", behaviour: "pilot", limits }),
    file("gun.agent.json", "agent", { body: "gun" }),
    file("test.scenario.json", "scenario", {
      level: "sky",
      agents: [{ id: "plane", agentType: "plane", player: true }],
    }),
  ];
}

/** `state` overwrites fields of the new plane. */
function flight(setting, state) {
  const simulation = new Simulation(assembleProject(filesOf(setting)));
  const [plane] = simulation.game.actors;
  Object.assign(plane, state);
  const run = (seconds, keys) => {
    if (keys) simulation.setInput({ ...NO_KEYS, ...keys });
    for (let tick = 0; tick < seconds * 60; tick++) simulation.step();
    return plane;
  };
  return { simulation, plane, run };
}

const node = (type, params) => ({ id: type, type, params });
const together = (...children) => ({ id: "all", type: "parallel", children });

describe("flight", () => {
  test("drag depends on pitch and not on speed", () => {
    const lost = (airspeed, heading) => airspeed - flight({ heading }, { airspeed }).run(0.5).airspeed;
    expect(lost(50, 0)).toBeCloseTo(3.5, 0);
    expect(lost(30, 0)).toBeCloseTo(lost(50, 0), 1);
    expect(lost(50, 30)).toBeCloseTo((7 + 1.5 + 4.9) / 2, 0);
    expect(lost(50, 150)).toBeCloseTo(lost(50, 30), 0);
  });

  test("lift fades with speed", () => {
    const sink = (airspeed) => flight({}, { airspeed }).run(2, {}).sink;
    expect(sink(40)).toBe(0);
    expect(sink(28)).toBeGreaterThan(1);
    expect(sink(21)).toBeGreaterThan(2 * sink(28));
  });

  test("in a stall the nose drops whatever the stick says, and the dive brings speed back", () => {
    const { plane, run } = flight({}, { airspeed: 12 });
    expect(run(0.5, { x: -1, y: -1 }).heading).toBeLessThan(-20);
    run(2, { y: 1 });
    expect(plane.airspeed).toBeGreaterThan(25);
  });

  test("it cannot stay above its ceiling", () => {
    const { run } = flight({ limits: { ceiling: 250 }, root: node("hold-pitch", { pitch: 15 }) });
    expect(Math.max(...Array.from({ length: 30 }, () => run(1).y))).toBeLessThan(275);
  });

  test("fuel, rounds and bombs run out", () => {
    const { plane, run } = flight({ limits: { fuel: 1, ammo: 5, bombs: 2 } });
    run(3, { y: 1, fire: true, special: true });
    expect(plane).toMatchObject({ fuel: 0, ammo: 0, bombs: 0, metrics: { shots: 7, bombsDropped: 2 } });
    expect(plane.airspeed).toBeLessThan(40);
  });

  test("the ground is a crash, which costs a point", () => {
    expect(flight({ heading: -60 }).run(8, {})).toMatchObject({ alive: false, metrics: { crashes: 1, score: -1 } });
  });
});

describe("strips", () => {
  const arrive = (heading, airspeed, objects) =>
    flight({ at: [150, 100], heading, objects }, { y: 13, airspeed, fuel: 1, ammo: 0, bombs: 0 }).run(8, { y: -1 });

  test("its own refuels and rearms a plane that has stopped", () => {
    expect(arrive(-8, 26)).toMatchObject({ onGround: true, fuel: 150, ammo: 200, bombs: 3, metrics: { landings: 1 } });
  });

  test("the enemy's does not", () => {
    expect(arrive(-8, 26, [{ ...STRIP, team: "enemy" }])).toMatchObject({ alive: true, onGround: true, ammo: 0 });
  });

  test.each([
    ["steeply", -40, 22],
    ["fast", -5, 48],
  ])("to come down too %s is a crash", (_how, heading, airspeed) => {
    expect(arrive(heading, airspeed).metrics).toMatchObject({ crashes: 1, landings: 0 });
  });

  test("a human takes off with throttle and stick, and only at flying speed", () => {
    const { run } = flight({ at: [110, 12] });
    expect(run(3, { y: 1, x: -1 }).onGround).toBe(true);
    run(2, { y: 1 });
    run(0.2, { y: 1, x: -1 });
    expect(run(2, { y: 1 }).y).toBeGreaterThan(20);
  });

  test.each([
    [110, 0],
    [110, 180],
    [290, 0],
    [290, 180],
  ])("Take off finds room from x = %i, heading %i°", (x, heading) => {
    const climb = { id: "go", type: "sequence", children: [node("take-off"), node("hold-pitch", { pitch: 10 })] };
    const plane = flight({ at: [x, 12], heading, root: climb }).run(20);
    expect(plane).toMatchObject({ alive: true, onGround: false, metrics: { landings: 0 } });
    expect(plane.vx).toBeGreaterThan(25);
  });
});

describe("verbs and functions", () => {
  const resultOf = (value) => {
    const { simulation, plane, run } = flight({
      variables: { result: { type: "number" } },
      root: node("set", { variable: "result", value }),
    });
    run(0.1);
    return simulation.game.agentOf(plane).get("result");
  };

  test("coastDistance is Δv·v/drag − Δv²/(2·drag)", () => {
    expect(resultOf("coastDistance(50, 20, 5)")).toBe(210);
    expect(resultOf("coastDistance(15, 20, 5)")).toBe(0);
    expect(resultOf("coastDistance(50, 20, -1)")).toBe(99999);
  });

  test("dragAt is that of the pitch given", () => {
    expect(resultOf("dragAt(0)")).toBe(7);
    expect(resultOf("dragAt(-30)")).toBeCloseTo(7 + 1.5 - 4.905);
  });

  test.each([
    [600, 0, 0],
    [1400, 180, 0],
    [600, 0, 15],
    [1400, 180, -10],
  ])("a bomb from x = %i, heading %i°, pitch %i° destroys a gun", (x, heading, pitch) => {
    const gun = { id: "gun", type: "gun", at: [1000, 10], agentType: "gun" };
    const root = together(node("track-target"), node("hold-pitch", { pitch }), node("drop-bomb"));
    const { metrics } = flight({ at: [x, 220], heading, root, objects: [gun], limits: { bombBlast: 2 } }).run(13);
    expect(metrics).toMatchObject({ bombsDropped: 1, hits: 1, kills: 1, score: 1 });
  });
});

describe("level checks", () => {
  const gun = { id: "flak", type: "gun", at: [900, 10] };

  test.each([
    [{ ...STRIP, at: [200, 2] }, "runs into the ground"],
    [{ ...STRIP, length: 40 }, 'too short for "plane"'],
    [gun, "has no agent type"],
    [{ ...gun, agentType: "plane" }, 'with the body "gun"'],
    [{ ...gun, at: [900, 3], agentType: "gun" }, "under the ground"],
  ])("case %# is reported", (object, words) => {
    expect(checkAll(filesOf({ objects: [object] })).map(({ message }) => message)).toEqual([
      expect.stringContaining(words),
    ]);
  });
});
