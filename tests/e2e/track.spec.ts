import { csvOf, eightRows } from "../simulator/car/circuits.ts";
import { expect, test } from "./fixtures.ts";
import { button, mouseOver, openFile, pickTool } from "./world-helpers.ts";

const header = (kind) => ({ format: `sortie.${kind}`, version: 1 });

test("a car laps a track that is drawn with the mouse", async ({ page, sortie }) => {
  const bounds = { min: [-60, -35], max: [60, 35] };
  const files = {
    "sortie.json": { ...header("project"), scenarios: ["mine"] },
    "levels/field.level.json": {
      ...header("level"),
      name: "Field",
      bounds,
      objects: [{ id: "infield", type: "start", at: [0, -5], team: "enemy" }],
    },
    "scenarios/mine.scenario.json": {
      ...header("scenario"),
      level: "quarry",
      agents: [{ id: "car", agentType: "racer" }],
    },
  };
  await sortie.open({ sample: "car", files });
  await openFile(page, "Field");
  await pickTool(page, "Route");
  await mouseOver(page.getByLabel("Level canvas")).click(
    [0, -22],
    [38, -18],
    [40, 18],
    [0, 10],
    [-40, 18],
    [-38, -18],
    [0, -22],
  );
  await button(page, "Make a race track").click();
  await button(page, "Move “mine” to this level").click();
  await page.keyboard.press("ControlOrMeta+s");
  await expect(() => {
    const [car] = JSON.parse(sortie.cli("run", sortie.folder, "--json")).agents;
    expect(car.metrics).toMatchObject({ warps: 0, wallHits: 0 });
    expect(car.metrics.laps).toBeGreaterThan(2);
  }).toPass({ timeout: 30_000 });
  const types = sortie.readJson("levels/field.level.json").objects.map(({ type }) => type);
  expect(new Set(types)).toEqual(new Set(["route", "wall", "checkpoint", "start"]));

  await button(page, "Play").click();
  await page.getByRole("tab", { name: "Log" }).click();
  await expect(page.getByRole("list", { name: "Log" })).toContainText("Lap 1 in", { timeout: 60_000 });
});

test("a track is imported from the menu, and a dropped file that is faulty says why", async ({ page, sortie }) => {
  await sortie.open({ sample: "car" });
  await button(page, "Menu").click();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("menuitem", { name: "Import from another tool…" }).click();
  const buffer = Buffer.from(`\uFEFF${csvOf(eightRows())}`, "utf16le");
  await (await choosing).setFiles({ name: "Eight.csv", mimeType: "text/csv", buffer });
  await page.getByRole("dialog", { name: "Imported 1 level" }).getByRole("button", { name: "Close" }).click();
  await expect(page.getByLabel("Level canvas")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+s");
  await expect(() => expect(sortie.readJson("levels/Eight.level.json").objects[0].points).toHaveLength(120)).toPass();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["x,y\n0,0\n9,oops\n"], "bad.csv"));
    return transfer;
  });
  await page.getByRole("banner").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("dialog", { name: "Nothing was imported" }).getByRole("listitem")).toHaveText(
    /bad.csv, line 3\s*The y must be a plain number, not "oops"/,
  );
});
