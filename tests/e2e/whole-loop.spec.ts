import { expect, test } from "./fixtures.ts";
import { addNode, addState, button, connect, save, state } from "./graph-steps.ts";
import { agentNow, mouseOver, openFile, pickTool, previewStatus } from "./world-helpers.ts";

const lit = (page, name) => state(page, name).locator(".card[data-active=true]");

async function drawMachine(page) {
  await addState(page, "Patrol");
  await page.getByRole("searchbox", { name: "Search nodes" }).fill("patrol");
  await button(page, "Add Patrol").dragTo(state(page, "Patrol"));
  await page.getByRole("searchbox", { name: "Search nodes" }).fill("");
  await addState(page, "Chase");
  await connect(page, state(page, "Patrol"), state(page, "Chase"));
  await button(page, "Add condition").click();
  await page.getByRole("combobox", { name: "Variable or sense" }).selectOption("playerDistance");
  await page.getByRole("textbox", { name: "Value" }).fill("30");

  await state(page, "Chase").dblclick();
  for (const label of ["Sequence", "Cue", "Hold slot"]) await addNode(page, label);
  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("button").first().click();
}

async function drawLevel(page, title) {
  await openFile(page, title);
  const mouse = mouseOver(page.getByLabel("Level canvas"));
  await pickTool(page, "Waypoint");
  await mouse.click([40, 20], [10, 20], [-30, 15]);
  await page.keyboard.press("Escape");
  await pickTool(page, "Formation slot");
  await mouse.click([0, -20], [10, -20]);
}

/** Plays the scenario from its start to its end, quickly, and gives the drone's last state and place. */
async function playThrough(page) {
  await button(page, "Restart").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16");
  await button(page, "Play").click();
  await expect(previewStatus(page)).toContainText("end of the scenario", { timeout: 60_000 });
  return agentNow(page, "enemy");
}

test("from an empty project to a drone that obeys its graph", async ({ page, sortie }) => {
  await sortie.open();
  await drawMachine(page);
  await drawLevel(page, "Cave");
  await save(page);
  await page.reload();
  await expect(state(page, "Chase")).toContainText("Tree · 3 nodes");

  const start = await agentNow(page, "enemy");
  await button(page, "Step").click();
  await expect(lit(page, "Patrol")).toBeVisible();
  await expect(lit(page, "Chase")).toBeHidden();
  await button(page, "Play").click();
  await expect(lit(page, "Chase")).toBeVisible({ timeout: 60_000 });
  await expect(lit(page, "Patrol")).toBeHidden();
  await expect.poll(async () => (await agentNow(page, "enemy")).x).toBeLessThan(start.x - 30);
  expect(await playThrough(page)).toEqual({ state: "Chase", x: expect.closeTo(0, 0), y: expect.closeTo(-20, 0) });

  await button(page, /^Patrol → Chase/).click();
  await page.keyboard.press("Delete");
  const withoutTransition = await playThrough(page);
  expect(withoutTransition.state).toBe("Patrol");
  expect(withoutTransition.y).toBeGreaterThan(10);
});
