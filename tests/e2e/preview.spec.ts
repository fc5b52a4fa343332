import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { agentNow, button, mouseOver, openFile, pickTool, previewStatus, restingEnemy } from "./world-helpers.ts";

const files = { "behaviours/enemy.behaviour.json": restingEnemy };

const litStates = (page) => page.locator(".react-flow__node [data-active=true]");

test("Step, Play, Pause and Restart drive the drone and light its states", async ({ page, sortie }) => {
  await sortie.open({ files });
  await expect(previewStatus(page)).toContainText("Paused at 0.0 s Tick 0 ·");
  const atStart = await previewStatus(page).textContent();
  await button(page, "Step").click();
  await expect(previewStatus(page)).toContainText("Tick 1 ·");
  await expect(litStates(page)).toContainText(["Rest"]);

  await button(page, "Play").click();
  await expect(litStates(page)).toContainText(["Fly"]);
  await expect.poll(async () => (await agentNow(page, "enemy")).x).toBeLessThan(35);
  await button(page, "Pause").click();
  await expect(previewStatus(page)).toContainText("Paused");
  await page.getByRole("tab", { name: "Log" }).click();
  await expect(page.getByRole("list", { name: "Log" })).toContainText("Fly");

  await button(page, "Restart").click();
  await expect(previewStatus(page)).toHaveText(atStart!);
  expect(await agentNow(page, "enemy")).toMatchObject({ x: 40, y: 0 });
});

test("an unsaved edit takes effect in the run, and a change of layers changes nothing", async ({ page, sortie }) => {
  await sortie.open({ files });
  await openFile(page, "Cave");
  await button(page, "Step").click();
  await button(page, "Layers").click();
  await button(page, "Lock ground").click();
  await button(page, "Step").click();
  await expect(previewStatus(page)).toContainText(/0.0 s Tick 2 · checksum \w+$/);

  await pickTool(page, "Select");
  await mouseOver(page.getByLabel("Level canvas")).drag([40, 0], [30, -10]);
  await expect(previewStatus(page)).toContainText("with your edit Tick 2 ·");
  await button(page, "Restart").click();
  await expect.poll(() => agentNow(page, "enemy")).toMatchObject({ x: 30, y: -10 });

  await page.getByLabel("Watched agent", { exact: true }).selectOption("player");
  await mouseOver(page.getByLabel("World")).click([30, -10]);
  await expect(page.getByLabel("Watched agent", { exact: true })).toHaveValue("enemy");
  await expect(page.locator(".react-flow")).toBeVisible();
});

test("the keyboard flies the player only while the preview has focus", async ({ page, sortie }) => {
  await sortie.open({ files });
  await page.getByLabel("Seed", { exact: true }).press("ArrowUp");
  await button(page, "Step").click();
  await expect(previewStatus(page)).toContainText("Tick 1 ·");
  await expect(previewStatus(page)).not.toContainText("with your input");

  await button(page, "Play").click();
  await mouseOver(page.getByLabel("World")).click([0, -20]);
  await page.keyboard.down("w");
  await expect.poll(async () => (await agentNow(page, "player")).y).toBeGreaterThan(5);
  await page.keyboard.up("w");
  await button(page, "Pause").click();
  await expect(previewStatus(page)).toContainText("with your input");
});

test("a scenario that cannot run says why, and leads to the problem", async ({ page, sortie }) => {
  const scenario = { format: "sortie.scenario", version: 1, level: "nowhere" };
  await sortie.open({ files: { "scenarios/main.scenario.json": scenario } });
  await expect(page.getByRole("alert").filter({ hasText: "cannot run" })).toContainText("nowhere");
  await expect(button(page, "Play")).toBeDisabled();
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("nowhere");
  await button(page, "Show the problem").click();
  await expect(page.getByRole("tab", { name: "Main" })).toHaveAttribute("aria-selected", "true");
});

test("popped out, it lights the graph, outlasts a busy editor, and docks when closed", async ({
  page,
  context,
  sortie,
}) => {
  await sortie.open({ files });
  const [popup] = await Promise.all([context.waitForEvent("page"), button(page, "Pop out").click()]);
  await expect(page.getByText("The preview is in its own window")).toBeVisible();
  await button(popup, "Play").click();
  await expect(litStates(page)).toContainText(["Fly"]);

  // Stopped in the debugger, the editor is as busy as it can be, for as long as the test needs.
  const editor = await context.newCDPSession(page);
  await editor.send("Debugger.enable");
  const stopped = new Promise((resolve) => editor.once("Debugger.paused", resolve));
  await editor.send("Debugger.pause");
  await stopped;
  await button(popup, "Restart").click();
  await expect(previewStatus(popup)).toContainText(/Playing 0\./);
  await expect(previewStatus(popup)).toContainText(/Playing [1-9]/);
  await button(popup, "Pause").click();
  await expect(previewStatus(popup)).toContainText("checksum");
  await editor.send("Debugger.resume");

  const status = await previewStatus(popup).textContent();
  await popup.close();
  await expect(previewStatus(page)).toHaveText(status!);
});

for (const sample of readdirSync("samples", { withFileTypes: true }).filter(({ name }) =>
  existsSync(`samples/${name}/sortie.json`),
)) {
  test(`the ${sample.name} sample gives the checksum of sortie run`, async ({ page, sortie }) => {
    await sortie.open({ sample: sample.name });
    const { ticks, checksum } = JSON.parse(sortie.cli("run", sortie.folder, "--seed", "7", "--json"));
    await page.getByLabel("Seed", { exact: true }).fill("7");
    await page.getByLabel("Speed", { exact: true }).first().selectOption("16");
    await button(page, "Play").click();
    await expect(previewStatus(page)).toContainText(`Tick ${ticks} · checksum ${checksum}`, { timeout: 90_000 });
  });
}
