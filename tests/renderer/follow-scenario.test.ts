import { expect, test } from "vitest";
import { editFile, openTab } from "../../renderer/model/document/index.ts";
import { filesOfScenario } from "../../renderer/model/scenario/files-of-scenario.ts";
import { moveTabs } from "../../renderer/model/scenario/follow-scenario.ts";
import { ENEMY, LEVEL, loadWith, state } from "./refactor/project.ts";

const BOSS = "behaviours/boss.behaviour.json";
const PHASE = "behaviours/phase.behaviour.json";
const LAIR = "levels/lair.level.json";

function openInOrder(...paths) {
  loadWith({
    [BOSS]: { body: "drone", root: { id: "root", type: "subtree", params: { behaviour: "phase" } } },
    [PHASE]: { body: "drone", root: { id: "root", type: "wait" } },
    [LAIR]: {},
    "agents/boss.agent.json": { body: "drone", behaviour: "boss" },
    "scenarios/finale.scenario.json": { level: "lair", agents: [{ id: "boss", agentType: "boss" }] },
  });
  for (const path of paths) openTab(path);
}

test("a scenario's files are all that it names, however indirectly", () => {
  openInOrder();
  const expected = ["scenarios/finale.scenario.json", "agents/boss.agent.json", BOSS, PHASE, LAIR];
  expect(filesOfScenario(state(), "finale")).toEqual(new Set(expected));
});

test("the tabs follow the scenario, and the one in front stays of its kind", () => {
  openInOrder(ENEMY, LEVEL);
  moveTabs("main", "finale");
  expect(state()).toMatchObject({ tabs: [BOSS, LAIR], activeTab: LAIR });
});

test("a tab with unsaved edits stays, and so does one that the old scenario did not use", () => {
  openInOrder(PHASE, LEVEL, ENEMY);
  editFile("level", LEVEL, "Rename", (draft) => Object.assign(draft, { name: "Grotto" }));
  moveTabs("main", "finale");
  expect(state()).toMatchObject({ tabs: [PHASE, LEVEL, BOSS, LAIR], activeTab: BOSS });
});
