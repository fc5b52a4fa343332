import { expect, test } from "./fixtures.ts";
import { button } from "./graph-steps.ts";
import { showJson } from "./json-helpers.ts";

/** Stands in for the preload: calls go to the loopback server, and `chooseInMenu` plays the menu bar. */
function pretendToBeDesktop() {
  let folder = "";
  async function call(name, argument) {
    const headers = { "content-type": "application/json", "x-sortie-folder": encodeURIComponent(folder) };
    const response = await fetch(`api/${name}`, { method: "POST", headers, body: JSON.stringify({ argument }) });
    const outcome = await response.json();
    if (name === "currentProject") folder = outcome.value.folder;
    return outcome;
  }
  const own = {
    desktop: undefined,
    onMenuCommand(listener) {
      window.chooseInMenu = listener;
      return () => {};
    },
  };
  const other = (name) => (/^(on|set)[A-Z]/.test(name) ? () => () => {} : (argument) => call(name, argument));
  window.sortieHost = new Proxy(own, { get: (_, name) => (name in own ? own[name] : other(name)) });
}

test("the Edit menu acts on the graph and on text, and never behind a dialog", async ({ page, context, sortie }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(pretendToBeDesktop);
  const states = ["Idle", "Alert"].map((id) => ({ id }));
  const enemy = { format: "sortie.behaviour", version: 1, root: { id: "root", type: "machine", states } };
  await sortie.open({ files: { "behaviours/enemy.behaviour.json": enemy } });
  const choose = (choice) => page.evaluate((each) => window.chooseInMenu(each), choice);
  const undo = () => choose({ keys: "Mod+Z", inTextField: "undo" });
  const selectAll = () => choose({ keys: "Mod+A", inTextField: "selectAll" });
  // This is what Electron's roles do: run the browser's editing command, with no key of its own.
  const browser = await context.newCDPSession(page);
  const role = (command) => browser.send("Input.dispatchKeyEvent", { type: "keyDown", commands: [command] });
  const cards = page.locator(".react-flow__node", { hasText: /Idle|Alert/ });

  await cards.first().click();
  await selectAll();
  await role("cut");
  await expect(cards).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("Alert");

  await page.getByRole("banner").getByRole("button", { name: "Export" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await undo();
  await choose({ id: "edit.undo" });
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Redo")).toBeDisabled();
  await undo();
  await expect(cards).toHaveCount(2);
  await role("paste");
  await expect(cards).toHaveCount(4);

  await showJson(page);
  await page.locator(".monaco-editor .view-line").first().click();
  await selectAll();
  await page.keyboard.press("Delete");
  await expect(page.locator(".view-lines")).not.toContainText("format");
  await undo();
  await expect(page.locator(".view-lines")).toContainText("format");
});
