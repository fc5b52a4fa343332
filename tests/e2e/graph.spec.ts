import { mission } from "../renderer/graph/mission.ts";
import { expect, test } from "./fixtures.ts";
import { addNode, addState, button, connect, drag, node, save, state } from "./graph-steps.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
const ids = (elements) => elements.map((element) => element.id);

test.use({ viewport: { width: 1600, height: 960 } });

test("a machine with a tree in it is drawn, saved and reopened", async ({ page, sortie }) => {
  await sortie.open();
  await addState(page, "Patrol");
  await addState(page, "Chase");
  await connect(page, state(page, "Patrol"), state(page, "Chase"));
  await button(page, "Add condition").click();
  await page.getByRole("combobox", { name: "Variable or sense" }).selectOption("health");
  await page.getByRole("textbox", { name: "Value" }).fill("30");
  await connect(page, state(page, "Chase"), state(page, "Patrol"));
  await page.getByRole("radio", { name: "After time" }).click();
  await state(page, "Chase").dblclick();
  for (const label of ["Sequence", "Succeed", "Wait"]) await addNode(page, label);
  await page.getByRole("textbox", { name: "Time" }).fill("7");
  await save(page);

  expect(sortie.readJson(ENEMY).root.states).toMatchObject([
    { id: "patrol", transitions: [{ id: "patrol-to-chase", to: "chase", when: "health < 30" }] },
    {
      id: "chase",
      transitions: [{ to: "patrol", after: 1 }],
      do: { children: [{ type: "succeed" }, { params: { seconds: 7 } }] },
    },
  ]);
  await page.reload();
  await expect(button(page, "Patrol → Chase: health < 30 %")).toBeVisible();
  await expect(state(page, "Chase")).toContainText("Tree · 3 nodes");
});

test("deleting a state takes its arrows, and undo gives back a clean file", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: mission } });
  await state(page, "Land").click();
  await expect(page).not.toHaveTitle(/^•/);
  await page.keyboard.press("Delete");
  await expect(button(page, /→ Land/)).toHaveCount(0);
  await expect(page).toHaveTitle(/^•/);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(button(page, /→ Land/)).toHaveCount(2);
  await expect(page).not.toHaveTitle(/^•/);
});

test("dragging moves states between parents, reorders children and drops nodes on states", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: mission } });
  await state(page, "Land").waitFor();
  await page.getByRole("searchbox", { name: "Search nodes" }).fill("wait");
  await button(page, "Add Wait").dragTo(state(page, "Land"));
  await drag(page, state(page, "Bomb"), state(page, "Land"));
  await state(page, "Follow").dblclick();
  await drag(page, node(page, "Wait").first(), node(page, "Wait").last(), { x: 60, y: 0 });
  await save(page);

  const [parent, land] = sortie.readJson(ENEMY).root.states;
  expect([ids(parent.states), ids(land.states), land.do.type]).toEqual([["search", "follow"], ["bomb"], "wait"]);
  expect(ids(parent.states[1].do.children)).toEqual(["b", "c", "a"]);
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("button", { name: "Pilot" }).click();
  await expect(state(page, "Search")).toBeVisible();
});

test("states are moved out, renamed, collapsed and deleted together, and nodes wait unattached", async ({
  page,
  sortie,
}) => {
  await sortie.open({ files: { [ENEMY]: mission } });
  await drag(page, state(page, "Bomb"), page.getByRole("group", { name: "Any state" }), { x: 0, y: -200 });
  await page.keyboard.press("F2");
  await page.keyboard.type("Dive");
  await page.keyboard.press("Enter");
  await state(page, "Dead").click();
  await state(page, "Land").click({ modifiers: ["Shift"] });
  await page.keyboard.press("Delete");

  await state(page, "Follow").dblclick();
  await button(page, "Add Selector").dragTo(page.getByLabel("Graph", { exact: true }), {
    targetPosition: { x: 150, y: 120 },
  });
  await connect(page, node(page, "Selector"), node(page, "Wait").first());
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("button").click();
  await button(page, "Collapse Mission").click();
  await expect(state(page, "Search")).toBeHidden();
  await save(page);

  const { root, editor } = sortie.readJson(ENEMY);
  expect(root.states).toMatchObject([{ id: "mission" }, { id: "bomb", name: "Dive" }]);
  expect(editor).toMatchObject({
    collapsed: ["mission"],
    loose: [{ canvas: "follow", node: { type: "selector", children: [{ id: "a" }] } }],
  });
});

test("a tree holds a machine, and a problem inside it is one click away", async ({ page, sortie }) => {
  await sortie.open();
  await button(page, "New behaviour").click();
  await page.getByRole("radio", { name: "Behaviour tree" }).click();
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("Big boss");
  await page.keyboard.press("Enter");
  await addNode(page, "State machine");
  await node(page, "State machine").dblclick();
  await addState(page, "Idle");
  await page.getByRole("combobox", { name: "Add a transition to" }).selectOption("Idle");
  await button(page, "Edit as text").click();
  await page.getByRole("textbox", { name: "Condition as text" }).fill("helth < 3");
  await page.getByRole("tab", { name: "Cave" }).click();

  await page.getByRole("tab", { name: /^Problems/ }).click();
  await page
    .getByRole("list", { name: "Problems" })
    .getByRole("button", { name: /no variable "helth"/ })
    .click();
  await expect(button(page, "Idle → Idle: helth < 3")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText('Did you mean "health"');
});

test("a broken file is located, blocks nothing else and is never overwritten", async ({ page, sortie }) => {
  const text = '{\n  "format": "sortie.behaviour",\n  "version": oops\n}';
  await sortie.open({ files: { "behaviours/bad.behaviour.json": text } });
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("behaviours/bad.behaviour.json:3:14");
  await addState(page, "Patrol");
  await save(page);
  expect(sortie.read("behaviours/bad.behaviour.json")).toBe(text);
  expect(ids(sortie.readJson(ENEMY).root.states)).toEqual(["patrol"]);
});

test("a variable is made, overridden by an agent type, and saved on closing", async ({ page, sortie }) => {
  await sortie.open();
  await button(page, "New variable").click();
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("courage");
  await page.keyboard.press("Enter");
  await page.getByRole("region", { name: "Agent types" }).getByRole("button", { name: "Enemy", exact: true }).click();
  await page.getByRole("combobox", { name: "Set a variable" }).selectOption("courage");
  await page.getByRole("textbox", { name: "courage" }).fill("9");
  await button(page, "Menu").click();
  await page.getByRole("menuitem", { name: "Close project" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Save", exact: true }).click();
  await expect(page).toHaveTitle("Sortie");
  expect(sortie.readJson("agents/enemy.agent.json").variables).toEqual({ courage: 9 });
});
