import { largeMachine, largeTree } from "../renderer/graph/large.ts";
import { mission } from "../renderer/graph/mission.ts";
import { expect, test } from "./fixtures.ts";
import { button, drag, node, save, state } from "./graph-steps.ts";

const ENEMY = "behaviours/enemy.behaviour.json";

test.use({ viewport: { width: 1600, height: 960 } });

async function pick(page, label) {
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await page.keyboard.type(label);
  await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toHaveAccessibleName(label);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function name(page, text, field = "New name") {
  await expect(page.getByRole("textbox", { name: field })).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function fromMenu(page, target, item) {
  await target.click({ button: "right" });
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

test("a machine and a tree are built from the keyboard alone", async ({ page, sortie }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await sortie.open();
  await page.getByText("No states yet", { exact: true }).waitFor();
  await press("Shift+A");
  await pick(page, "State");
  await name(page, "Patrol");
  await press("Shift+C");
  await pick(page, "New state");
  await name(page, "Chase");
  await press("Shift+C");
  await pick(page, "Patrol");
  await press("Shift+I");
  await expect(page.getByRole("complementary", { name: "Inspector" }).locator(":focus")).toBeVisible();
  await press("ControlOrMeta+G");
  await expect(button(page, /^Chase → Patrol/)).toBeFocused();
  await press("ArrowRight");
  await expect(state(page, "Chase")).toBeFocused();
  await press("Shift+C");
  await pick(page, "Chase");
  await press("ControlOrMeta+ArrowUp", "ArrowUp", "Enter");

  await page.getByText("This state does nothing yet").waitFor();
  for (const label of ["Sequence", "Wait", "Succeed"]) {
    await press("Shift+A");
    await pick(page, label);
  }
  await press("ControlOrMeta+ArrowLeft", "ArrowRight", "Shift+W");
  await pick(page, "Repeat");
  await press("Escape");
  await expect(state(page, "Chase")).toContainText("Tree · 4 nodes");
  await save(page);
  expect(sortie.readJson(ENEMY).root.states).toMatchObject([
    { id: "patrol", transitions: [{ id: "patrol-to-chase", to: "chase" }] },
    {
      id: "chase",
      transitions: [{ to: "chase" }, { to: "patrol" }],
      do: { children: [{ type: "succeed" }, { type: "repeat", children: [{ type: "wait" }] }] },
    },
  ]);
});

test("arrows are pulled out to new states, reconnected and split, and states are framed", async ({ page, sortie }) => {
  const machine = largeMachine(2);
  machine.root.states.push({ id: "spare", name: "Spare" });
  machine.editor.positions.spare = [0, 240];
  await sortie.open({ files: { [ENEMY]: machine } });
  await drag(page, state(page, "N1").getByTitle("Drag to connect"), state(page, "N1"), { x: 0, y: 240 });
  await pick(page, "State");
  await name(page, "Flee");
  await button(page, /^N1 → N0/).click();
  await drag(page, page.getByTitle("Drag to change the source"), state(page, "Flee"));
  await button(page, /^N0 → N1/).click();
  await drag(page, page.getByTitle("Drag to change the target"), state(page, "Flee"));
  await drag(page, state(page, "Spare"), button(page, /^N1 → Flee/));
  await expect(button(page, "Spare → Flee: when done")).toBeAttached();

  await page.keyboard.down("Shift");
  const { x, y } = await state(page, "N0").boundingBox();
  await page.mouse.move(x - 45, y - 30);
  await page.mouse.down();
  await page.mouse.move(x + 620, y + 85, { steps: 5 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await fromMenu(page, state(page, "N0"), "Put in a frame");
  await name(page, "Opening", "Text of the note");
  await drag(page, button(page, "Frame: Opening"), button(page, "Frame: Opening"), { x: 0, y: -50 });
  await save(page);

  const { root, editor } = sortie.readJson(ENEMY);
  const targets = root.states.map(({ id, transitions }) => `${id} → ${transitions.map(({ to }) => to)}`);
  expect(targets).toEqual(["n0 → flee", "n1 → spare", "spare → flee", "flee → n0"]);
  expect(editor.notes).toMatchObject([{ text: "Opening", around: ["n0", "n1"] }]);
  expect(editor.positions.n1[1]).toBeLessThan(0);
});

test("a branch takes a node, is extracted, and is pasted in another window", async ({ page, context, sortie }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await sortie.open({ files: { [ENEMY]: largeTree(3), "behaviours/pilot.behaviour.json": mission } });
  await page.getByRole("searchbox", { name: "Search nodes" }).fill("repeat");
  await button(page, "Add Repeat").dragTo(node(page, "N2"));
  await node(page, "Repeat").click();
  await page.keyboard.press("ControlOrMeta+C");
  await fromMenu(page, node(page, "Repeat"), "Extract subtree…");
  await name(page, "Linger", "Name");
  await save(page);
  const branch = { type: "repeat", children: [{ id: "n2" }] };
  expect(sortie.readJson("behaviours/linger.behaviour.json").root).toMatchObject(branch);

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("region", { name: "Behaviours" }).getByRole("button", { name: "Pilot", exact: true }).click();
  await state(other, "Land").click();
  await other.keyboard.press("ControlOrMeta+V");
  await save(other);
  expect(sortie.readJson("behaviours/pilot.behaviour.json").root.states[1].do).toMatchObject(branch);
});
