import { expect, test } from "./fixtures.ts";
import { button, connect, save, state } from "./graph-steps.ts";
import { mouseOver, openFile, pickTool, restingEnemy } from "./world-helpers.ts";

const ENEMY = "behaviours/enemy.behaviour.json";

test("a variant is named and filled in without a pause, and a used variable's type asks", async ({ page, sortie }) => {
  const tough = { format: "sortie.agent", version: 1, name: "Enemy", body: "drone", behaviour: "enemy" };
  await sortie.open({
    files: {
      [ENEMY]: { ...restingEnemy, variables: { range: { type: "number", default: 30, unit: "m" } } },
      "agents/enemy.agent.json": { ...tough, limits: { health: 500 } },
    },
  });
  await page.getByRole("tab", { name: "Variants" }).click();
  await button(page, "Add variant").click();
  await page.getByRole("textbox", { name: "Name of Enemy easy" }).fill("Brute");
  await page.getByRole("textbox", { name: "range of Enemy easy", exact: true }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("2,5");
  await save(page);
  const { variables, limits = {} } = sortie.readJson("agents/brute.agent.json");
  expect([variables, limits]).toEqual([{ range: 2.5 }, {}]);

  await page.getByRole("button", { name: /^range/ }).click();
  await page.getByRole("combobox", { name: "Type", exact: true }).last().selectOption("text");
  await expect(page.getByRole("dialog")).toContainText("It loses its value (30) and its unit. It is used in 1 place");
  await button(page, "Cancel").click();
  await expect(page).not.toHaveTitle(/^•/);
});

test("a state's dot adds a transition while an arrow that ends there is selected", async ({ page, sortie }) => {
  const root = { ...restingEnemy.root, states: [...restingEnemy.root.states, { id: "hide", name: "Hide" }] };
  const positions = { rest: [400, 0], fly: [0, 0], hide: [200, 200] };
  await sortie.open({ files: { [ENEMY]: { ...restingEnemy, root, editor: { positions } } } });
  await page.locator(".transition-label").click();
  await connect(page, state(page, "Fly"), state(page, "Hide"));
  await save(page);
  const targets = sortie.readJson(ENEMY).root.states.map(({ transitions = [] }) => transitions.map(({ to }) => to));
  expect(targets).toEqual([["fly"], ["hide"], []]);
});

test("Backspace and Undo take points off a half-drawn wall, wherever the focus is", async ({ page, sortie }) => {
  await sortie.open();
  const walls = () => sortie.readJson("levels/cave.level.json").objects.filter(({ type }) => type === "wall");
  const before = walls().length;
  await openFile(page, "Cave");
  const mouse = mouseOver(page.locator(".board-canvas canvas"));
  await pickTool(page, "Wall");
  await mouse.drag([-20, -10], [-10, 0]);
  await mouse.click([0, 0], [10, 0], [10, 10], [20, 10]);
  await button(page, "Zoom to fit").first().click();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("ControlOrMeta+Z");
  await pickTool(page, "Select");
  await save(page);
  expect(
    walls()
      .slice(before)
      .map(({ points }) => points.length),
  ).toEqual([4, 2]);
});

test("a scenario's checks follow an agent's name, and are listed before it is removed", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: restingEnemy } });
  await openFile(page, "Main");
  await button(page, "Add check").click();
  await page.getByRole("menuitem", { name: "Reaches a state" }).click();
  const name = page.getByRole("group", { name: "Agent enemy" }).getByRole("textbox", { name: "Name" });
  await name.fill("scout");
  await name.press("Enter");
  await page.getByRole("group", { name: "Agent scout" }).getByRole("textbox", { name: "Count" }).fill("2");
  await page.keyboard.press("Enter");
  const checked = page.getByRole("combobox", { name: "Agent", exact: true });
  await checked.selectOption("scout-2");
  await page.getByRole("group", { name: "Agent scout" }).getByRole("textbox", { name: "Count" }).fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("This takes away “scout-2”");
  await button(page, "Cancel").click();
  await checked.selectOption("scout");
  await button(page, "Remove scout").click();
  await expect(page.getByRole("dialog")).toContainText("scout reaches Fly");
  await button(page, "Cancel").click();
  await save(page);
  expect(sortie.readJson("scenarios/main.scenario.json").checks[0].agent).toBe("scout");
});
