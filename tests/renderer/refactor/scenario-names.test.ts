import { produce } from "immer";
import { expect, test } from "vitest";
import { projectOf, undo } from "../../../renderer/model/document/index.ts";
import { objectNameFault, renameObject } from "../../../renderer/model/level/rename.ts";
import { brokenBy } from "../../../renderer/model/refactor/project-edits.ts";
import { agentNameFault, renameAgent } from "../../../renderer/model/scenario/agent-edits.ts";
import { blankDocument } from "../../../schemas/templates.ts";
import { makeRaceTrack } from "../../../simulator/tracks/index.ts";
import { behaviour, ENEMY, LEVEL, loadWith, messages, SCENARIO, state } from "./project.ts";

const gate = { id: "m", type: "marker", name: "Gate", at: [0, 0] };
const road = {
  id: "road",
  type: "route",
  looped: true,
  points: [
    [-40, -20],
    [40, -20],
    [40, 20],
    [-40, 20],
  ],
};
const FILES = {
  [ENEMY]: {
    root: {
      id: "root",
      type: "machine",
      states: [{ id: "fly", do: { id: "go", type: "fly-to", params: { marker: "Gate" } } }],
    },
  },
  [LEVEL]: { objects: [gate, road, { id: "pit", type: "start", at: [0, 5] }] },
  "levels/other.level.json": { ...blankDocument("level"), objects: [gate] },
  "agents/brute.agent.json": { body: "drone", behaviour: "brute" },
  "behaviours/brute.behaviour.json": { root: { id: "root", type: "succeed" } },
  [SCENARIO]: {
    agents: [
      { id: "guard", agentType: "enemy", count: 2, start: "pit" },
      { id: "guard-7", agentType: "enemy" },
    ],
    script: [{ at: 1, agent: "guard-2", damage: 1 }],
    checks: [
      { name: "guard reaches fly", type: "reaches", agent: "guard", state: "fly" },
      { name: "The odd guard wins", type: "beats", agent: "guard-7", other: "guard-1", metric: "kills" },
    ],
  },
};
const scenario = () => projectOf(state()).scenario.get("main");

test("checks and happenings follow a renamed agent and its numbered members, in one undo step", () => {
  loadWith(FILES);
  const before = state().files;
  renameAgent(SCENARIO, "guard", "sentry");
  const { agents, script, checks } = scenario();
  expect(agents.map(({ id }) => id)).toEqual(["sentry", "guard-7"]);
  expect(script[0].agent).toBe("sentry-2");
  expect(checks.map(({ name, agent, other }) => [name, agent, other])).toEqual([
    ["sentry reaches fly", "sentry", undefined],
    ["The odd guard wins", "guard-7", "sentry-1"],
  ]);
  expect(messages()).toEqual([]);
  undo();
  expect(state().files).toBe(before);
});

test("an agent cannot take the name of another, or of a member of a group", () => {
  loadWith(FILES);
  const faults = ["guard", "guard-2", "guard-3"].map((to) => agentNameFault(scenario(), scenario().agents[1], to));
  expect(faults).toEqual([
    "There is an agent called guard already.",
    "There is an agent called guard-2 already.",
    undefined,
  ]);
});

test.each([
  ["removing an agent", SCENARIO, (draft) => draft.agents.shift(), ["guard-2", "guard", "guard-1"]],
  ["a lower count", SCENARIO, (draft) => (draft.agents[0].count = 1), ["guard-2", "guard-1"]],
  ["another agent type", SCENARIO, (draft) => (draft.agents[0].agentType = "brute"), ["fly"]],
  ["another behaviour", "agents/enemy.agent.json", (draft) => (draft.behaviour = "brute"), ["fly"]],
  ["another level", SCENARIO, (draft) => (draft.level = "other"), ["pit"]],
  ["a higher count", SCENARIO, (draft) => (draft.agents[0].count = 3), []],
  ["a race track", LEVEL, (draft) => makeRaceTrack(draft, draft.objects[1]), ["pit"]],
  ["removing a marker that another level has too", LEVEL, (draft) => draft.objects.shift(), ["Gate"]],
  ["removing it where nobody flies to it", "levels/other.level.json", (draft) => draft.objects.shift(), []],
  ["removing a state", ENEMY, (draft) => draft.root.states.pop(), ["fly"]],
])("what is left naming nothing after %s", (_, path, recipe, names) => {
  loadWith(FILES);
  const document = produce(state().files.get(path).document, (draft) => void recipe(draft));
  expect(brokenBy(new Map([[path, document]])).map(({ name }) => name)).toEqual(names);
});

test("a node follows an object of the level where it runs, though another level has one of that name", () => {
  loadWith(FILES);
  const marker = () => behaviour("enemy").root.states[0].do.params.marker;
  renameObject("levels/other.level.json", gate, "Arch");
  expect(marker()).toBe("Gate");
  undo();
  renameObject(LEVEL, gate, "Door");
  expect(marker()).toBe("Door");
});

test("an object cannot take a name by which another is found", () => {
  const post = { id: "post", type: "marker", at: [1, 1] };
  loadWith({ ...FILES, [LEVEL]: { objects: [post, gate] } });
  expect(objectNameFault(LEVEL, post, "Gate")).toBe("Another marker in this level is called Gate.");
});
