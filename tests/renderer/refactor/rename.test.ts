import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectOf, undo } from "../../../renderer/model/document/index.ts";
import { STARTERS } from "../../../renderer/model/files/starters.ts";
import { renameObject } from "../../../renderer/model/level/rename.ts";
import {
  deleteFile,
  duplicateFile,
  renameEverywhere,
  renameFault,
  renameFile,
} from "../../../renderer/model/refactor/project-edits.ts";
import { kindOfPath } from "../../../schemas/formats/kinds.ts";
import { Simulation } from "../../../simulator/index.ts";
import { behaviour, ENEMY, load, loadWith, messages, state } from "./project.ts";

function sampleFiles(sample) {
  return readdirSync(`samples/${sample}`, { recursive: true, encoding: "utf8" })
    .filter((path) => kindOfPath(path))
    .map((path) => ({ path: path.replaceAll("\\", "/"), text: readFileSync(`samples/${sample}/${path}`, "utf8") }));
}

function run(scenario, ticks = 180) {
  const simulation = new Simulation(projectOf(state()), { scenario, seed: 1 });
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation.frame().agents.map(({ x, y }) => [x, y]);
}

test.each([
  ["drone", "spawner"],
  ["car", "control-points"],
  ["plane", "six-states"],
  ["maze", "territory"],
])(
  "with every variable, level object and file renamed, %s checks clean and runs the same",
  (sample, scenario) => {
    load(sampleFiles(sample));
    const before = run(scenario);
    expect(before.flat().every(Number.isFinite)).toBe(true);
    for (const [owner, { variables = {} }] of projectOf(state()).behaviour) {
      for (const name of Object.keys(variables))
        if (Object.hasOwn(projectOf(state()).behaviour.get(owner).variables, name))
          renameEverywhere({ kind: "variable", owner, name }, `${name} <b>敵</b>`);
    }
    for (const { kind, path, document } of state().files.values())
      for (const object of kind === "level" ? document.objects : [])
        if (object.name) renameObject(path, object, `${object.name} 敵`);
    for (const { path, kind, name } of state().files.values())
      if (kind !== "project") renameFile(state().files.get(path), `${name} new`);
    expect(messages()).toEqual([]);
    expect(projectOf(state()).project.get("sortie").scenarios).toContain(`${scenario}-new`);
    expect(run(`${scenario}-new`)).toEqual(before);
  },
  60_000,
);

const shared = { type: "number", scope: "team" };
const USERS = {
  [ENEMY]: {
    variables: { x: shared },
    root: {
      id: "root",
      type: "machine",
      states: [
        {
          id: "a",
          enter: [{ id: "set", type: "set", params: { variable: "x", value: "x+position.x + x" } }],
          do: { id: "call", type: "subtree", params: { behaviour: "part" } },
          exit: [{ id: "raise", type: "raise", params: { event: "alarm.loud" } }],
          transitions: [{ id: "t", to: "a", on: ["hit", "alarm"], when: "x > 1 and 'x' == 'x'" }],
        },
      ],
    },
    editor: { loose: [{ node: { id: "loose", type: "wait", params: { seconds: { expr: "x" } } } }] },
  },
  "behaviours/part.behaviour.json": {
    variables: { x: { type: "number", scope: "input" } },
    root: { id: "r", type: "condition", params: { when: "x > 0" } },
  },
  "behaviours/ally.behaviour.json": {
    variables: { x: shared },
    root: { id: "r", type: "condition", params: { when: "x > 0" } },
  },
  "agents/enemy.agent.json": { variables: { x: 1 } },
  "scenarios/main.scenario.json": {
    script: [{ at: 1, agent: "enemy", send: "alarm", variables: { x: 2 } }],
    checks: [{ name: "Low", type: "holds", agent: "enemy", when: "x < 9" }],
  },
};

test.each([
  ["__proto__", "__proto__"],
  ["<b>x</b>", "`<b>x</b>`"],
  ["敵", "敵"],
  ["and", "`and`"],
])("a rename across the project is one undo step: to %s", (to, spelt) => {
  loadWith(USERS);
  const before = state().files;
  renameEverywhere({ kind: "variable", owner: "enemy", name: "x" }, to);
  const [first] = behaviour("enemy").root.states;
  expect(first.enter[0].params).toEqual({ variable: to, value: `${spelt}+position.x + ${spelt}` });
  expect(first.transitions[0].when).toBe(`${spelt} > 1 and 'x' == 'x'`);
  expect(first.do.params.x).toEqual({ expr: spelt });
  expect(behaviour("enemy").editor.loose[0].node.params.seconds.expr).toBe(spelt);
  expect(behaviour("ally").root.params.when).toBe(`${spelt} > 0`);
  expect(behaviour("part").root.params.when).toBe("x > 0");
  expect(Object.keys(projectOf(state()).agent.get("enemy").variables)).toEqual([to]);
  expect(messages()).toEqual([]);
  undo();
  expect(state().files).toBe(before);
});

test("a renamed input stays bound to the caller's variable", () => {
  loadWith(USERS);
  renameEverywhere({ kind: "variable", owner: "part", name: "x" }, "y");
  expect(behaviour("enemy").root.states[0].do.params).toEqual({ behaviour: "part", y: { expr: "x" } });
});

test("a rename that would bind a subtree's input by chance is refused", () => {
  const part = "behaviours/part.behaviour.json";
  loadWith({ ...USERS, [part]: { ...USERS[part], variables: { free: { type: "number", scope: "input" } } } });
  expect(renameFault({ kind: "variable", owner: "enemy", name: "x" }, "free")).toMatch(/bound to each other/);
  expect(renameFault({ kind: "variable", owner: "part", name: "free" }, "x")).toMatch(/bound to each other/);
  expect(renameFault({ kind: "variable", owner: "part", name: "free" }, "y")).toBeUndefined();
});

test("a deleted scenario leaves the project's order", () => {
  load(sampleFiles("maze"));
  deleteFile(state().files.get("scenarios/chase.scenario.json"));
  expect(projectOf(state()).scenario.has("chase")).toBe(false);
  expect(messages()).toEqual([]);
});

test("an event is renamed for its senders and listeners, unless the world sends it", () => {
  loadWith(USERS);
  renameEverywhere({ kind: "event", name: "alarm" }, "siren");
  const [first] = behaviour("enemy").root.states;
  expect([first.transitions[0].on, first.exit[0].params.event]).toEqual([["hit", "siren"], "siren.loud"]);
  expect(projectOf(state()).scenario.get("main").script[0].send).toBe("siren");
  expect(renameFault({ kind: "event", name: "hit" }, "ouch")).toMatch(/The world sends/);
  expect(renameFault({ kind: "variable", owner: "enemy", name: "x" }, "health")).toMatch(/already/);
});

test("any order of files loads", () => {
  load(sampleFiles("car"));
  const forwards = run("race");
  load(sampleFiles("car").reverse());
  expect(messages()).toEqual([]);
  expect(run("race")).toEqual(forwards);
});

test.each(Object.keys(STARTERS))("the %s template checks clean and moves its agent", (key) => {
  const { body, variables, background, root, agentType } = STARTERS[key];
  const isCar = body === "car";
  const route = {
    id: "road",
    type: "route",
    looped: true,
    width: 12,
    points: [
      [-40, -20],
      [40, -20],
      [40, 20],
      [-40, 20],
    ],
  };
  const floor = {
    id: "floor",
    type: "platform",
    points: [
      [-60, -20],
      [60, -20],
    ],
  };
  const starts = [
    ...(body === "platformer" ? [floor] : []),
    ...(body === "walker" ? [{ id: "post", type: "waypoint", at: [10, -20], tags: ["hide"] }] : []),
    { id: "a", type: "start", at: [0, -20], team: "enemy" },
    { id: "b", type: "start", at: [body === "platformer" ? -6 : -28, -20], team: "player" },
  ];
  loadWith({
    [ENEMY]: { body, variables, background, root },
    "agents/enemy.agent.json": { body, ...agentType },
    "levels/cave.level.json": { objects: isCar ? [route, ...starts] : starts },
  });
  expect(messages()).toEqual([]);
  const [x, y] = run("main", body === "platformer" ? 150 : 120)[0];
  expect(Math.hypot(x, y + 20)).toBeGreaterThan(1);
});

test("a name that a file already gives a value to is refused", () => {
  loadWith({ ...USERS, "agents/enemy.agent.json": { variables: { stale: 7 } } });
  expect(renameFault({ kind: "variable", owner: "part", name: "x" }, "behaviour")).toMatch(
    /keeps its file under that name/,
  );
  expect(renameFault({ kind: "variable", owner: "enemy", name: "x" }, "stale")).toMatch(
    /enemy.agent.json gives a value/,
  );
});

test.each([
  ["alarm.loud", "siren", 'What listens for "alarm" would no longer hear it.'],
  ["alarm", "hit.hard", 'The world sends "hit.hard" to the drone body already.'],
  ["alarm", "*", '"*" stands for every event, so it is not a name.'],
  ["alarm.loud", "alarm.shrill", undefined],
])("renaming the event %s to %s must not change who hears it", (name, to, fault) => {
  loadWith(USERS);
  expect(renameFault({ kind: "event", name }, to)).toBe(fault);
});

test("a renamed file keeps the comments in its text", () => {
  load([
    { path: "a.agent.json", text: '// Tuned by ear\n{ "format": "sortie.agent", "version": 1, "body": "drone" }' },
  ]);
  const path = renameFile(state().files.get("a.agent.json"), "Brute");
  const file = state().files.get(path);
  expect([file.path, file.document.name, file.text.split("\n")[0]]).toEqual([
    "brute.agent.json",
    "Brute",
    "// Tuned by ear",
  ]);
});

test("a duplicate forgets the source that its original was imported from", () => {
  loadWith({ [ENEMY]: { editor: { origin: { source: "enemy.xml" } } } });
  duplicateFile(state().files.get(ENEMY), "Twin");
  const sourceOf = (name) => projectOf(state()).behaviour.get(name).editor?.origin?.source;
  expect([sourceOf("enemy"), sourceOf("twin")]).toEqual(["enemy.xml", undefined]);
});
