import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";

test("a new project is named, opens, and is a recent project in the next run", async ({ page, sortie }) => {
  await sortie.serve();
  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Boss: phase 2");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/Boss: phase 2/);
  expect(readdirSync(join(sortie.home, "Sortie"))).toEqual(["Boss phase 2"]);

  await sortie.serve();
  await page.getByRole("region", { name: "Recent projects" }).getByText("Boss: phase 2").click();
  await expect(page.getByRole("tab", { name: "Enemy" })).toBeVisible();
});

test("a sample opens as one copy of the user's own, even on a double click", async ({ page, sortie }) => {
  await sortie.serve();
  await page.getByRole("region", { name: "Samples" }).getByRole("button", { name: /drone/i }).dblclick();
  await expect(page.getByRole("tablist", { name: "Open files" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("tablist", { name: "Open files" })).toBeVisible();
  expect(readdirSync(join(sortie.home, "Sortie"))).toHaveLength(1);
});

test("the folder picker explains a wrong folder, and opens a project", async ({ page, sortie }) => {
  sortie.cli("new", join(sortie.home, "games", "hangar"));
  await sortie.serve();
  await page.getByRole("button", { name: "Open folder" }).click();
  await page.getByRole("button", { name: "games" }).click();
  await expect(page.getByRole("button", { name: "hangar" })).toBeVisible();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("holds no sortie.json");
  await page.getByRole("button", { name: "hangar" }).click();
  await expect(page).toHaveTitle(/hangar/);
});

test("a newcomer starts from a platformer, and adds a swooper from its template", async ({ page, sortie }) => {
  await sortie.serve();
  await page
    .getByRole("region", { name: "Start from your kind of game" })
    .getByRole("button", { name: /Platformer/ })
    .click();
  await page.getByLabel("Name", { exact: true }).fill("Caves");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tab", { name: "Pursuer" })).toBeVisible();
  await page.getByRole("radio", { name: "Author" }).click();
  await page.getByRole("button", { name: "New behaviour" }).click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Bat");
  await page.getByRole("radio", { name: "Swooper" }).click();
  await page.getByRole("button", { name: "Create" }).click();
  await expect(page.getByRole("tab", { name: "Bat" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(
      () =>
        existsSync(join(sortie.home, "Sortie/Caves/agents/bat.agent.json")) &&
        sortie.readJson("../Sortie/Caves/agents/bat.agent.json"),
    )
    .toMatchObject({ body: "platformer", behaviour: "bat", limits: { gravity: 0 } });
});
