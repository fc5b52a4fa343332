import { expect, test } from "vitest";
import { Debugger, explainTick } from "../../debugger/index.ts";
import { runTrial, Simulation, troubleAmong } from "../../simulator/index.ts";
import { behaviour, machine, node, parent } from "../runtime/builders.ts";
import { worldProject } from "../simulator/world.ts";

const objects = [{ id: "west", type: "start", at: [5, 20], team: "enemy" }];

function projectOf(root, { count = 1, checks = [], ...more } = {}) {
  const agents = [{ id: "enemy", agentType: "enemy", count }];
  return worldProject({ behaviour: behaviour(root), objects, scenario: { agents, seconds: 10, checks }, ...more });
}

function played(project, ticks = 600) {
  const run = new Debugger(project);
  run.seek(ticks);
  return run;
}

const textsOf = (root, more) => played(projectOf(root, more)).timeline.troubles.map(({ text }) => text);

const deadEnd = (more) => machine("root", [{ id: "a", do: node("pause", "wait", { seconds: 1 }), ...more }]);

test("a branch that restarts on every tick is flagged by its outermost node", () => {
  const root = parent(
    "root",
    "reactive-selector",
    parent("eager", "invert", node("yes", "succeed")),
    parent("work", "sequence", node("long", "hover")),
  );
  expect(textsOf(root)).toEqual(["“work” is halted and started again on every tick."]);
});

test("a branch that is skipped on every tick is not flagged", () => {
  const gate = { ...parent("gate", "precondition", node("yes", "succeed")), params: { when: "false" } };
  const root = { ...parent("root", "reactive-selector", gate, node("long", "hover")), params: { restarts: true } };
  expect(textsOf(root)).toEqual([]);
});

test("a stuck agent is flagged at the node that moves it", () => {
  const limits = { acceleration: 0.1, drag: 10 };
  expect(textsOf(node("root", "fly-to", { target: [50, 20] }), { limits })).toEqual([
    "Tries to move in “root”, but gets nowhere.",
  ]);
});

test("a cooldown in milliseconds is flagged", () => {
  const root = { ...parent("root", "cooldown", node("yes", "succeed")), params: { seconds: 2000 } };
  expect(textsOf(root)).toEqual([expect.stringContaining("not milliseconds")]);
});

test("a state that is merely never entered is no trouble", () => {
  const states = [{ id: "a", transitions: [{ id: "ab", to: "b", when: "health < 50" }] }, { id: "b" }];
  expect(textsOf(machine("root", states))).toEqual([]);
});

test.each([
  ["go", []],
  ["og", ["unsent", "unheard"]],
])("a node that waits for “%s” beside one that sends “go”", (event, kinds) => {
  const root = parent("root", "parallel", node("listen", "wait-for", { event }), node("call", "send", { event: "go" }));
  expect(played(projectOf(root), 60).timeline.troubles.map(({ kind }) => kind)).toEqual(kinds);
});

test("repeats are merged, with their agents", () => {
  const project = projectOf(deadEnd(), { count: 3 });
  expect(troubleAmong(played(project).timeline.troubles, project)).toMatchObject([
    { kind: "dead-end", agent: "enemy-1", others: ["enemy-2", "enemy-3"], element: { behaviour: "main", id: "a" } },
  ]);
});

test("looking at the past changes nothing that is found", () => {
  const project = projectOf(deadEnd());
  const run = played(project, 100);
  for (const tick of [20, 150, 0, 170, 600, 30, 600]) run.seek(tick);
  expect(run.timeline.troubles).toHaveLength(1);
  expect(run.timeline.troubles).toEqual(played(project).timeline.troubles);
});

test("an edit that mends a misspelt event takes its alarm away", () => {
  const listening = (on) =>
    projectOf(machine("root", [{ id: "a", transitions: [{ id: "ab", to: "b", on }] }, { id: "b" }]));
  const run = played(listening("hti"), 60);
  expect(run.timeline.troubles).toMatchObject([{ kind: "unsent", tick: 0, text: expect.stringContaining("“hit”?") }]);
  run.edit(listening("hit"));
  expect(run.timeline.troubles).toEqual([]);
});

test.each([
  ["a new name", (run, projectWith) => run.relabel(projectWith({ name: "Idle" }))],
  ["a mark", (run, projectWith) => run.relabel(projectWith({ intended: ["stuck"] }))],
  [
    "a change in the past",
    (run) => {
      run.seek(100);
      run.intervene({ type: "move", agent: "enemy", to: [9, 20] });
    },
  ],
])("what shows only at the end is still found after %s", (_change, change) => {
  const checks = [{ name: "Flees", type: "reaches", agent: "enemy", state: "b" }];
  const transitions = [{ id: "ab", to: "b", when: "health < 50" }];
  const projectWith = (more) =>
    projectOf(machine("root", [{ id: "a", transitions, ...more }, { id: "b" }]), { checks });
  const run = played(projectWith({}), 200);
  change(run, projectWith);
  run.seek(599);
  expect(run.timeline.troubles).toEqual([]);
  run.step();
  expect(run.timeline.troubles).toMatchObject([{ kind: "never-true", tick: 600, element: { id: "ab" } }]);
});

test("a scenario can check that there is no trouble, other than what is intended", () => {
  const checks = [{ name: "Calm", type: "no-trouble" }];
  const faultOf = (root) => runTrial(projectOf(root, { checks }), { scenario: "main", seed: 1 }).faults[0];
  expect(faultOf(deadEnd())).toMatch(/^enemy, at 3\.\d s: “a” is left with nothing to do/);
  expect(faultOf(deadEnd({ intended: ["stuck"] }))).not.toBeNull();
  expect(faultOf(deadEnd({ intended: ["dead-end"] }))).toBeNull();
});

function reasonFor(root, id) {
  const simulation = new Simulation(projectOf(root), { explains: true });
  const [explanation] = explainTick([...simulation.game.runtime.agents], () => simulation.step());
  return explanation.reasons().find((reason) => reason.id === id).text;
}

test.each([
  ["chase", { target: { expr: "spawner" } }, "its target, spawner, is nobody"],
  ["fly-to", { target: { expr: "spawner" } }, "its target, spawner, is nobody"],
  ["fire-laser", {}, "no player is alive"],
  ["fly-to", { marker: "Bay" }, 'the level has no marker "Bay"'],
  ["patrol", {}, "the level has no waypoint"],
  ["claim-slot", { formation: "ring" }, 'there is no formation "ring"'],
])("%s says why it failed", (type, params, cause) => {
  expect(reasonFor(node("root", type, params), "root")).toContain(cause);
});

test("an action says who overrode it", () => {
  const root = parent("root", "parallel", node("go", "fly-to", { target: [50, 20] }), node("stay", "hover"));
  expect(reasonFor(root, "go")).toContain("“stay” set the thrust after it");
});
