import { expect, test } from "vitest";
import { act } from "../../debugger/run/interventions.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { assembleProject } from "../../schemas/project.ts";
import { emptyProject } from "../../schemas/templates.ts";
import { checkAll, Simulation, traceBehaviour } from "../../simulator/index.ts";

const catalogueOf = (nodes) => ({ format: "sortie.catalogue", version: 1, nodes });

function filesWith(nodes, root, more = {}) {
  const documents = Object.fromEntries(emptyProject("Test").map(({ path, document }) => [path, document]));
  documents["behaviours/enemy.behaviour.json"].root = root;
  const all = { ...documents, "game.catalogue.json": catalogueOf(nodes), ...more };
  return Object.entries(all).map(([path, document]) => readProjectFile(path, JSON.stringify(document)));
}

const statuses = (node, children) =>
  Array.from(
    traceBehaviour(assembleProject(filesWith([node], { id: "a", type: node.type, children })), "enemy", {
      ticks: 3,
      dt: 0.5,
    }),
    ({ status }) => status,
  );

test("a stand-in ends as it is set to, after its time", () => {
  expect(statuses({ type: "jump" })).toEqual(["running", "running", "success"]);
  expect(statuses({ type: "jump", standIn: { result: "failure", seconds: 0.5 } })).toEqual([
    "running",
    "failure",
    "running",
  ]);
  expect(statuses({ type: "jump", standIn: { result: "manual" } })).toEqual(["running", "running", "running"]);
  expect(statuses({ type: "dark", kind: "condition", standIn: { result: "failure" } })[0]).toBe("failure");
  expect(statuses({ type: "rate", kind: "decorator" }, [{ id: "b", type: "fail" }])[0]).toBe("failure");
});

test("an answer by hand ends an action once, stays with a condition, and is part of a snapshot", () => {
  const nodes = [
    { type: "jump", standIn: { result: "manual" } },
    { type: "dark", kind: "condition", standIn: { result: "manual" } },
  ];
  const root = {
    id: "all",
    type: "sequence",
    children: [
      { id: "a", type: "dark" },
      { id: "b", type: "jump" },
    ],
  };
  const simulation = new Simulation(assembleProject(filesWith(nodes, root)));
  const answer = (node) => act(simulation, { type: "answer", agent: "enemy", node, result: "success" }, {});
  const next = () => simulation.game.runtime.agents[0].tick(1);
  expect(next()).toBe("failure");
  answer("dark");
  expect(next()).toBe("running");
  answer("jump");
  const saved = simulation.snapshot();
  expect([next(), next()]).toEqual(["success", "running"]);
  simulation.restore(saved);
  expect(next()).toBe("success");
});

test("an answer is for the one node that it was given to, and not for a later run of it", () => {
  const children = ["a", "b"].map((id) => ({ id, type: "jump" }));
  const files = filesWith([{ type: "jump", standIn: { result: "manual" } }], { id: "all", type: "parallel", children });
  const simulation = new Simulation(assembleProject(files));
  const answer = (id) =>
    act(
      simulation,
      { type: "answer", agent: "enemy", node: "jump", element: { behaviour: "enemy", id }, result: "success" },
      {},
    );
  const runningNext = () => {
    simulation.step();
    return simulation.game.runtime.agents[0].active().map(({ element }) => element.id);
  };
  answer("a");
  expect(runningNext()).toEqual(["all", "a", "b"]);
  answer("b");
  expect(runningNext()).toEqual(["all", "a"]);
});

test("declarations and their uses are checked", () => {
  const nodes = [
    {
      type: "jump",
      params: { height: { type: "number", max: 3 }, gait: { type: "choice" }, loud: { type: "boolean", default: 1 } },
    },
    { type: "machine" },
    { type: "wait" },
  ];
  const files = filesWith(
    nodes,
    { id: "a", type: "jump", params: { height: 4, gait: "x", loud: true } },
    {
      "more.catalogue.json": catalogueOf([{ type: "jump" }]),
    },
  );
  expect(checkAll(files).map(({ severity, message }) => `${severity}: ${message}`)).toEqual(
    expect.arrayContaining([
      'error: "height" must be at most 3, not 4.',
      'error: "gait" needs some choices.',
      'error: The default of "loud" must be true or false, not 1.',
      `error: "machine" is Sortie's own. Choose another type id.`,
      `warning: "wait" hides Sortie's node of that type id.`,
      'error: The catalogue "game" already declares "jump".',
    ]),
  );
});
