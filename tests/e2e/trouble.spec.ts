import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { button, openFile } from "./world-helpers.ts";

test("a misspelt event is flagged, and can be marked as intended in its file", async ({ page, sortie }) => {
  const path = "behaviours/soldier.behaviour.json";
  const faulty = readFileSync(`samples/drone/${path}`, "utf8").replace('"order.rest"', '"order.rset"');
  await sortie.open({ sample: "drone", files: { [path]: faulty }, workspace: "Watch" });
  await page.getByLabel("Scenario", { exact: true }).selectOption("commander");
  await page.getByRole("button", { name: /^Trouble/ }).click();
  const alarms = page.getByRole("list", { name: "Trouble" }).getByRole("listitem");
  const unsent = alarms.filter({ hasText: "which nothing sends. Did you mean “order.rest”?" });
  await expect(unsent).toContainText(/soldier-1 and \d others/);
  await unsent.getByRole("button", { name: /nothing sends/ }).click();
  await unsent.getByRole("button", { name: "Mark as intended" }).click();
  await expect(unsent).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+s");
  await expect.poll(() => sortie.readJson(path).root.transitions[1].intended).toEqual(["unsent"]);
  const { trouble } = JSON.parse(
    sortie.cli("run", sortie.folder, "--scenario", "commander", "--seconds", "1", "--json"),
  );
  expect(trouble).toMatchObject([{ kind: "unheard", agent: "commander", id: "stand-down", tick: 0 }]);

  await page.getByText("1 marked as intended").click();
  await button(page, "Flag again").click();
  await expect(unsent).toHaveCount(1);
});

test("a check that there is no trouble is added from the menu", async ({ page, sortie }) => {
  await sortie.open();
  await openFile(page, "Main");
  await button(page, "Add check").click();
  await page.getByRole("menuitem", { name: "There is no trouble" }).click();
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(() => sortie.readJson("scenarios/main.scenario.json").checks?.at(-1))
    .toEqual({ name: "No trouble", type: "no-trouble" });
});
