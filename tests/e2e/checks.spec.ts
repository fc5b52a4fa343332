import { expect, test } from "./fixtures.ts";
import { addNode, addState, button, save, state } from "./graph-steps.ts";
import { mouseOver, openFile, previewStatus } from "./world-helpers.ts";

const header = (kind) => ({ format: `sortie.${kind}`, version: 1 });
const dawdler = {
  ...header("behaviour"),
  root: {
    id: "root",
    type: "machine",
    states: [
      { id: "rest", name: "Rest", transitions: [{ id: "up", to: "work", after: { expr: "random(0, 4)" } }] },
      { id: "work", name: "Work" },
    ],
  },
};

test("a check is written with pickers, run over seeds, and a failed seed is played", async ({ page, sortie }) => {
  await sortie.open({ files: { "behaviours/enemy.behaviour.json": dawdler } });
  await openFile(page, "Main");
  await button(page, "Add check").click();
  await page.getByRole("menuitem", { name: "Reaches a state" }).click();
  const check = page.getByRole("group", { name: /^Check enemy reaches Work/ });
  await check.getByRole("combobox", { name: "Reaches" }).selectOption({ label: "Work" });
  await check.getByRole("textbox", { name: "By" }).fill("3");
  await save(page);

  await page.getByRole("tab", { name: "Tests" }).click();
  await button(page, "Run all checks").click();
  const results = page.getByRole("region", { name: "Checks of Main" });
  await expect(results).toContainText('enemy did not enter "work" by 3 s.');
  const printed = (() => {
    try {
      return sortie.cli("test", sortie.folder, "--json");
    } catch (failure) {
      return failure.stdout;
    }
  })();
  const { failedSeeds } = JSON.parse(printed).scenarios[0].checks[0];
  await expect(results).toContainText(`${20 - failedSeeds.length}/20`);

  await button(page, `Play seed ${failedSeeds[1]}`).click();
  await expect(page.getByRole("textbox", { name: "Seed", exact: true })).toHaveValue(String(failedSeeds[1]));
  await expect(previewStatus(page)).toContainText("Playing");

  await check.getByRole("textbox", { name: "Share of seeds" }).fill("40");
  await button(page, "Run all checks").click();
  await expect(results.getByLabel("Passed")).toBeVisible();
});

test("a parameter that names a level object is picked on the canvas", async ({ page, sortie }) => {
  const objects = [{ id: "m1", type: "marker", name: "Lair", at: [10, 10] }];
  const level = { ...header("level"), bounds: { min: [-60, -35], max: [60, 35] }, objects };
  await sortie.open({ files: { "levels/cave.level.json": level } });
  await addState(page, "Go");
  await state(page, "Go").dblclick();
  await addNode(page, "Fly to");
  await button(page, "Pick the marker on the level").click();
  await mouseOver(page.getByLabel("Level canvas")).click([10, 10]);
  await expect(page.getByRole("combobox", { name: "Or marker" })).toHaveValue("Lair");
  await save(page);
  expect(sortie.readJson("behaviours/enemy.behaviour.json").root.states[0].do.params).toEqual({ marker: "Lair" });
});
