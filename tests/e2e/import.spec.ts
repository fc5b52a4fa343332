import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TILESET, tmx } from "../host/importers/maps.ts";
import { expect, test } from "./fixtures.ts";
import { button, node } from "./graph-steps.ts";

const TREE = `<root BTCPP_format="4"><BehaviorTree ID="Sentry">
  <Sequence _onHalted="calm := flags | 1"><Shout volume="3"/><Sleep msec="60000"/></Sequence></BehaviorTree></root>`;

test("a dropped tree plays by stand-ins, and a map asks for its tileset, its roles and its level", async ({
  page,
  sortie,
}) => {
  async function drop(name: string, text: string) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await page.getByRole("banner").dispatchEvent("drop", { dataTransfer });
  }
  const report = page.getByRole("dialog");
  await sortie.open();
  await expect(button(page, "Play")).toBeEnabled();
  await drop("sentry.xml", TREE);
  await expect(report.getByRole("listitem")).toHaveText(/sentry.xml, line 2\s*_onHalted/);
  await report.getByRole("button", { name: "Try it" }).click();
  await node(page, "Shout").click();
  await expect(page.getByRole("textbox", { name: "volume" })).toHaveValue("3");
  await expect(node(page, "Wait").locator("[data-active=true]")).toBeVisible();

  async function dropMap() {
    await drop("mine.tmx", tmx());
    const choosing = page.waitForEvent("filechooser");
    await button(page, "Add it…").click();
    await (await choosing).setFiles({ name: "rock.tsx", mimeType: "text/xml", buffer: Buffer.from(TILESET) });
    await expect(button(page, "Add it…")).toBeHidden();
  }
  const importButton = report.getByRole("button", { name: "Import", exact: true });
  const role = report.getByRole("combobox", { name: "Role of Ground" });
  await dropMap();
  await role.selectOption("solid");
  await expect(report.getByRole("row", { name: "Ground" })).toContainText("5 solid");
  await importButton.click();
  await report.getByRole("button", { name: "New level" }).click();

  await dropMap();
  await expect(importButton).toBeDisabled();
  await report.getByRole("radio", { name: "Yes: update “mine”" }).check();
  await expect(role).toHaveValue("solid");
  await role.selectOption("");
  await importButton.click();
  await report.getByRole("button", { name: "Updated level" }).click();
  await page.keyboard.press("ControlOrMeta+s");
  await expect(() => expect(sortie.readJson("levels/mine.level.json").objects[0].rows).toEqual(["#.#", ".#."])).toPass({
    timeout: 15_000,
  });
});

test("a second import asks before it takes away a start that a scenario names", async ({ page, sortie }) => {
  const agents = [{ id: "guard", agentType: "enemy", start: "Spawn" }];
  const raid = { format: "sortie.scenario", version: 1, level: "mine", agents };
  const map = join(sortie.home, "mine.tmx");
  writeFileSync(map, tmx('<object id="1" name="Spawn" x="24" y="8"/>'));
  sortie.cli("new", sortie.folder);
  sortie.cli("import", map, "--into", sortie.folder);
  sortie.write("scenarios/raid.scenario.json", raid);
  await sortie.serve(sortie.folder);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import from another tool…").click();
  await (await choosing).setFiles({ name: "mine.tmx", mimeType: "text/xml", buffer: Buffer.from(tmx()) });
  await page.getByRole("radio", { name: "Yes" }).check();
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("takes away “Spawn”");
  await page.getByRole("button", { name: "Import anyway" }).click();
  await expect(page.getByRole("button", { name: "Updated level" })).toBeVisible();
});

test("a map finds its tileset in a folder that is dropped with it", async ({ page, sortie }) => {
  await sortie.open();
  await expect(button(page, "Play")).toBeEnabled();
  const [map, folder] = [join(sortie.home, "mine.tmx"), join(sortie.home, "art")];
  mkdirSync(join(folder, "sets"), { recursive: true });
  writeFileSync(map, tmx());
  writeFileSync(join(folder, "sets", "rock.tsx"), TILESET);
  writeFileSync(join(folder, "rock.png"), "\0");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [map, folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
  }
  await page.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();
  const report = page.getByRole("dialog", { name: "Imported 1 level" });
  await expect(report).toBeVisible();
  await expect(report).not.toContainText(/missing|warning/);
});
