import { expect, test } from "./fixtures.ts";
import { addNode, button, node } from "./graph-steps.ts";

test("a designer declares a node of the game's, plays it by hand, renames it and exports", async ({ page, sortie }) => {
  const root = { id: "root", type: "sequence" };
  await sortie.open({
    files: {
      "behaviours/enemy.behaviour.json": { format: "sortie.behaviour", version: 1, name: "Enemy", body: "drone", root },
    },
  });
  async function type(name, text) {
    await page.getByRole("textbox", { name, exact: true }).last().fill(text);
    await page.keyboard.press("Enter");
  }
  await button(page, "New node catalogue").click();
  await type("Name", "Game");
  await button(page, "Add node").click();
  await type("Name", "Drop a mine");
  await button(page, "Add parameter").click();
  await page.keyboard.type("power");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "By hand" }).click();

  await page.getByRole("tab", { name: "Enemy" }).click();
  await node(page, "Sequence").click();
  await addNode(page, "Drop a mine");
  await node(page, "Sequence").click();
  await addNode(page, "Wait");
  await node(page, "Drop a mine").click();
  await page.getByRole("textbox", { name: "power" }).fill("7");
  await page.keyboard.press("Enter");
  await expect(button(page, "Succeed")).toBeDisabled();
  await button(page, "Play").click();
  await expect(button(page, "Succeed")).toBeEnabled();
  await button(page, "Succeed").click();
  await expect(node(page, "Wait").locator("[data-active=true]")).toBeVisible();

  await button(page, "Edit its declaration").click();
  await type("Type id", "lay-mine");
  await type("Parameter id", "blast");
  await button(page, "Export").click();
  await button(page, "Save and export").click();
  await expect(page.getByText(/^Exported to /)).toBeVisible();
  const [mine] = sortie.readJson("export/bundle.json").behaviours.enemy.root.children;
  expect(mine).toMatchObject({ type: "lay-mine", params: { blast: 7 } });
  expect(sortie.read("export/bindings.ts")).toContain('"lay-mine": {\n      blast: number;');
});
