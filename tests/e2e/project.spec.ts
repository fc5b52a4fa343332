import { expect, test } from "./fixtures.ts";
import { button, save, state } from "./graph-steps.ts";
import { endOfLine, showJson } from "./json-helpers.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const picker = (scope, name) => scope.getByRole("combobox", { name, exact: true });
const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const inspector = (page) => page.getByRole("complementary", { name: "Inspector" });

async function enter(locator, text) {
  await locator.fill(text);
  await locator.press("Enter");
}

async function runCommand(page, words) {
  await page.keyboard.press("ControlOrMeta+K");
  await enter(page.getByRole("dialog").getByRole("combobox"), words);
}

async function useSource(page, label, source) {
  await button(page, `Use a variable or formula for ${label}`).click();
  await page.getByRole("menuitemcheckbox", { name: source }).click();
}

const files = {
  [ENEMY]: {
    format: "sortie.behaviour",
    version: 1,
    name: "Enemy",
    body: "drone",
    variables: {
      range: { type: "number", default: 20, unit: "m" },
      mood: { type: "text" },
      angry: { type: "boolean" },
      lair: { type: "point" },
    },
    root: {
      id: "root",
      type: "machine",
      states: [
        {
          id: "idle",
          name: "Idle",
          enter: [{ id: "set", type: "set", params: { variable: "range", value: "5" } }],
          transitions: [{ id: "see", to: "fight", when: "playerDistance < range" }],
        },
        {
          id: "fight",
          name: "Fight",
          transitions: [{ id: "tire", to: "idle", after: 3 }],
          states: [{ id: "near", name: "Near" }],
        },
      ],
    },
    editor: { positions: { idle: [8, 16], fight: [400, 160] } },
  },
  "agents/enemy.agent.json": {
    format: "sortie.agent",
    version: 1,
    name: "Grunt",
    body: "drone",
    behaviour: "enemy",
    variables: { range: 30 },
  },
};

test("a three-phase boss with a shared subtree and two variants is built without the JSON", async ({
  page,
  sortie,
}) => {
  await sortie.open();
  for (const [name, start] of [
    ["Sweep", "Patrol"],
    ["Boss", "Boss phases"],
  ]) {
    await button(page, "New behaviour").click();
    await field(page, "Name").last().fill(name);
    await page.getByRole("radio", { name: start }).click();
    await button(page, "Create").click();
  }
  await tab(page, "Table").click();
  for (const phase of ["Wary", "Desperate"]) {
    await page.getByRole("rowheader", { name: phase }).click();
    await picker(page, "Does").selectOption("subtree");
    await picker(page, "Behaviour").selectOption("sweep");
  }
  await tab(page, "Variants").click();
  await button(page, "Add variant").click();
  await button(page, "Add variant").click();
  await enter(field(page, "Name of Boss normal"), "Boss elite");
  await enter(field(page, "angryBelow of Boss elite"), "90");
  await button(page, "Use Boss elite").click();
  await page.getByRole("menuitemcheckbox", { name: "Play as enemy in Main" }).click();
  await button(page, "Use Boss easy").click();
  await page.getByRole("menuitem", { name: "Add to Main" }).click();
  await save(page);
  expect(sortie.readJson("agents/boss-elite.agent.json").variables).toEqual({ angryBelow: 90 });
  expect(sortie.readJson("scenarios/main.scenario.json").agents.map((each) => each.agentType)).toEqual([
    "boss-elite",
    "player",
    "boss-easy",
  ]);
  expect(sortie.read("behaviours/boss.behaviour.json").match(/"sweep"/g)).toHaveLength(2);
  sortie.cli("check", sortie.folder);
});

test("a rename across the project is one undo step, and deleting lists the uses", async ({ page, sortie }) => {
  await sortie.open({ files });
  const variable = (name) => page.getByRole("button", { name: new RegExp(`^${name} [23]0`) });
  await variable("range").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Rename variable…" }).click();
  await enter(field(page.getByRole("dialog"), "Name"), "<b>x</b>");
  await save(page);
  expect(sortie.read(ENEMY)).toContain("playerDistance < `<b>x</b>`");
  expect(sortie.readJson("agents/enemy.agent.json").variables).toEqual({ "<b>x</b>": 30 });
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();

  await variable("range").click();
  await button(page, "Delete variable").click();
  const uses = page.getByRole("list", { name: "Uses" }).getByRole("button");
  await expect(uses).toHaveCount(3);
  await uses.filter({ hasText: "Grunt" }).click();
  await expect(field(page, "range")).toBeFocused();

  await page.keyboard.press("ControlOrMeta+F");
  await expect(page.getByRole("searchbox", { name: "Find in the project" })).toBeFocused();
  await page.keyboard.type("playerdist");
  await page.getByRole("list", { name: "Results" }).getByRole("button").click();
  await expect(inspector(page)).toContainText("Idle → Fight");

  await runCommand(page, "rename file");
  await enter(field(page.getByRole("dialog"), "Name"), "Sentry");
  await save(page);
  expect(sortie.readJson("agents/enemy.agent.json").behaviour).toBe("sentry");
  expect(() => sortie.read(ENEMY)).toThrow();
});

test("every field type is edited, saved, reopened and compared", async ({ page, sortie }) => {
  await sortie.open({ files });
  await tab(page, "Variants").click();
  await enter(field(page, "range of Grunt"), "12.5");
  await page.getByRole("switch", { name: "angry of Grunt" }).click();
  await enter(field(page, "lair of Grunt y"), "-4");
  await enter(field(page, "mood of Grunt"), "敵");
  await tab(page, "Table").click();
  await page.getByRole("rowheader", { name: "Idle" }).click();
  await useSource(page, "Value", "Random range");
  await picker(page, "Does").selectOption("send");
  await enter(picker(page, "Event"), "alarm");
  await page.getByRole("cell").getByRole("button", { name: "after 3 s" }).click();
  await useSource(page, "After", "Variable or sense");
  await page.getByRole("cell").getByRole("button", { name: "playerDistance" }).click();
  await expect(picker(page, "Compared with")).toHaveValue("range");
  await button(page, "Add group").click();
  await picker(page.getByRole("group", { name: "Group 2" }), "Variable or sense")
    .first()
    .selectOption("angry");
  // Still being typed in as it is saved.
  await field(page, "For").fill("2");
  await save(page);

  expect(sortie.readJson("agents/enemy.agent.json").variables).toEqual({
    range: 12.5,
    angry: true,
    lair: [0, -4],
    mood: "敵",
  });
  const [idle, fight] = sortie.readJson(ENEMY).root.states;
  expect(idle).toMatchObject({
    enter: [{ params: { value: "random(5, 10)" } }],
    do: { type: "send", params: { event: "alarm" } },
    transitions: [{ when: "playerDistance < range and (angry or range < 10)", for: 2 }],
  });
  expect(fight.transitions[0].after).toEqual({ expr: "range" });
  await page.reload();
  await tab(page, "Variants").click();
  await expect(field(page, "range of Grunt")).toHaveValue("12.5");
  await expect(field(page, "mood of Grunt")).toHaveValue("敵");
  await expect(field(page, "lair of Grunt y")).toHaveValue("-4");
  await expect(page.getByRole("switch", { name: "angry of Grunt" })).toBeChecked();
  await runCommand(page, "set range");
  await expect(field(page, "Value at most")).toHaveValue("10");
});

test('"When" and "On event" are visibly different triggers, and a transition can resume where it left off', async ({
  page,
  sortie,
}) => {
  await sortie.open({ files });
  await tab(page, "Table").click();
  await button(page, "Add a transition from Any state to Fight").click();
  await expect(page.getByRole("radio", { name: "When true" })).toBeChecked();
  await page.getByRole("radio", { name: "On event" }).click();
  await expect(page.getByRole("cell").getByRole("button", { name: "on hit" })).toBeVisible();
  await expect(page.getByRole("region", { name: "And only if" })).toBeVisible();
  await page.getByRole("switch", { name: "Resume where it left off" }).click();

  await button(page, "Edit as text").click();
  await field(page, "Condition as text").pressSequentially("1 < playerD");
  await expect(inspector(page).getByRole("alert")).toContainText("Column 5");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" and in(ne");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" and wounded");
  await page.keyboard.press("Enter");
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await button(page, 'Add the variable "wounded"').click();
  await save(page);
  const { root, variables } = sortie.readJson(ENEMY);
  const history = root.states[1].states.find(({ kind }) => kind === "history");
  expect(root.transitions).toMatchObject([
    { to: history.id, on: "hit", when: "1 < playerDistance and in('near') and wounded" },
  ]);
  expect(variables.wounded.type).toBe("boolean");
});

test("the views share the selection, and positions survive edits in Monaco", async ({ page, sortie }) => {
  await sortie.open({ files });
  await state(page, "Idle").click();
  await showJson(page);
  await expect(page.locator(".json-view .view-line", { hasText: '"name": "Idle"' })).toBeVisible();
  await endOfLine(page, '"name": "Idle"');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("r");
  await endOfLine(page, '"id": "set"');
  await expect(inspector(page)).toContainText("Idler");
  await page.keyboard.press("ControlOrMeta+Home");
  await expect(inspector(page)).toContainText("Select a state");
  await endOfLine(page, '"unit": "m"');
  await expect(inspector(page).getByRole("heading", { name: "Variable range" })).toBeVisible();
  await save(page);
  expect(sortie.readJson(ENEMY).editor).toEqual(files[ENEMY].editor);
});

test("a level object's users follow its rename, and are listed before it is deleted", async ({ page, sortie }) => {
  await sortie.open({ sample: "drone" });
  await expect(state(page, "Chase")).toBeVisible();
  await runCommand(page, "nest 2");
  await enter(field(inspector(page), "Name"), "敵");
  await save(page);
  expect(sortie.readJson("scenarios/rage.scenario.json").agents[0].start).toBe("敵");
  await runCommand(page, "delete");
  await expect(page.getByRole("list", { name: "Uses" })).toContainText("Rage");
  await button(page, "Delete anyway").click();
  await save(page);
  expect(sortie.read("levels/cave.level.json")).not.toContain("敵");
});
