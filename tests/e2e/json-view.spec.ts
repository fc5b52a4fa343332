import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";
import { endOfLine, jsonText, showJson } from "./json-helpers.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
const TEXT = `{
  "format": "sortie.behaviour", "version": 1,
  "root": { "id": "root", "type": "machine", "states": [
    { "id": "rest", "name": "Rest" },
  ] }
}
`;
const STATE = '   {"name":"Prowl",  "id":"p"}';

test("typed JSON reaches the graph and the disk as typed, and shares its undo", async ({ page, sortie }) => {
  const text = TEXT.replaceAll("\n", "\r\n");
  await sortie.open({ files: { [ENEMY]: text } });
  await showJson(page);
  await endOfLine(page, "Rest");
  await page.keyboard.insertText(STATE);
  await page.keyboard.press("ControlOrMeta+s");
  await expect.poll(() => sortie.read(ENEMY)).toBe(text.replace('"Rest" },', `"Rest" },${STATE}`));

  await page.keyboard.press("ControlOrMeta+z");
  await expect(jsonText(page)).not.toContainText("Prowl");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(jsonText(page)).toContainText("Prowl");

  await page.getByRole("tab", { name: "Graph" }).click();
  await page.locator(".react-flow").getByText("Prowl").click();
  await page.keyboard.press("Delete");
  await showJson(page);
  await expect(jsonText(page)).not.toContainText("Prowl");
});

test("completion offers the node types", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: TEXT } });
  await showJson(page);
  await endOfLine(page, "Rest");
  await page.keyboard.insertText('{ "id": "b", "do": { "id": "c", "type": "cool" } }');
  for (const _ of '" } }') await page.keyboard.press("ArrowLeft");
  await expect(async () => {
    await page.keyboard.press("Control+Space");
    await expect(page.locator(".suggest-widget")).toContainText("cooldown", { timeout: 3000 });
  }).toPass();
});

test("a broken file opens for repair, at its fault", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: TEXT.replace('"rest",', '"rest" ') } });
  await expect(page.locator(".json-view .squiggly-error")).toHaveCount(1);
  await page.getByRole("button", { name: "Go there" }).click();
  await page.keyboard.type(",");
  await expect(page.locator(".json-view .squiggly-error")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+s");
  await expect.poll(() => sortie.read(ENEMY)).toContain('"rest"  ,"name"');
});

test("a change on disk shows, and a failed save keeps the edit and says why", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: TEXT } });
  await showJson(page);
  sortie.write(ENEMY, TEXT.replace("Rest", "Doze"));
  await endOfLine(page, "Doze");
  chmodSync(join(sortie.folder, ENEMY), 0o444);
  await page.keyboard.insertText(STATE);
  await page.keyboard.press("ControlOrMeta+s");
  await expect(page.getByRole("alert").filter({ hasText: "the file is read-only" })).toBeVisible();
  await expect(jsonText(page)).toContainText("Prowl");

  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).accept();
});
