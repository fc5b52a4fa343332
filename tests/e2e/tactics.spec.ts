import { behaviour } from "../runtime/builders.ts";
import { expect, test } from "./fixtures.ts";
import { addNode, node, save } from "./graph-steps.ts";
import { button, mouseOver, openFile, pickTool } from "./world-helpers.ts";

const FILE = "behaviours/enemy.behaviour.json";

test("a designer tags a waypoint, and a new Pick point chooses it", async ({ page, sortie }) => {
  await sortie.open({ files: { [FILE]: { ...behaviour({ id: "root", type: "parallel" }), body: "drone" } } });
  const type = async (name, text) => {
    await page.getByRole("textbox", { name, exact: true }).first().fill(text);
    await page.keyboard.press("Enter");
  };

  await node(page, "Parallel").click();
  await addNode(page, "Pick point");
  await node(page, "Go to").click();
  await expect(page.getByRole("combobox", { name: "Point or entity" })).toHaveValue("picked()");
  await node(page, "Pick point").click();
  await page.getByRole("combobox", { name: "Among" }).selectOption({ label: "Waypoints" });
  await type("Tagged", "post");
  await page.getByRole("switch", { name: "Required" }).click();

  await openFile(page, "Cave");
  await pickTool(page, "Waypoint");
  await mouseOver(page.getByLabel("Level canvas")).click([32, -4]);
  await type("Tags", "high, post,");
  await save(page);
  expect(sortie.readJson("levels/cave.level.json").objects.at(-1).tags).toEqual(["high", "post"]);

  await page.getByRole("tab", { name: /Enemy|enemy/ }).click();
  await button(page, "Step").click();
  await node(page, "Pick point").click();
  await expect(page.getByRole("list", { name: "Working" })).toContainText("waypoint-1chosen");
});
