import { resolve } from "node:path";
import { _electron, expect, test } from "@playwright/test";
import { installedElectron } from "../../host/cli/electron-binary.ts";
import { buildFolder, Sortie } from "./fixtures.ts";
import { endOfLine, showJson } from "./json-helpers.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
/** The program that electron-builder made. It holds the build, which plain Electron must be given. */
const packedApp = process.env.SORTIE_PACKED_APP;
const executablePath = packedApp ? resolve(packedApp) : installedElectron();

test.skip(
  !executablePath && !process.env.SORTIE_REQUIRE_ELECTRON,
  'Electron\'s binary is not installed. "npx install-electron" downloads it.',
);

test("the desktop app edits, saves, previews, and saves on quitting", async () => {
  const sortie = new Sortie();
  sortie.cli("new", sortie.folder);
  const args = packedApp ? [sortie.folder] : [buildFolder, sortie.folder];
  const app = await _electron.launch({ executablePath, args, env: sortie.env });
  const child = app.process();
  try {
    const page = await app.firstWindow();
    expect(await app.evaluate(({ app }) => app.isPackaged)).toBe(!!packedApp);
    await showJson(page);
    await endOfLine(page, '"version"');
    await page.keyboard.insertText('"note": "first",');
    await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById("file.save").click());
    await expect.poll(() => sortie.readJson(ENEMY).note).toBe("first");

    // The simulation runs in a worker.
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await expect(page.getByText(/Playing.* [1-9]\d*\.\d s/)).toBeVisible();
    const opening = app.waitForEvent("window");
    await page.getByRole("button", { name: "Pop out" }).click();
    await expect((await opening).locator("canvas").first()).toBeVisible();

    await endOfLine(page, '"version"');
    await page.keyboard.insertText('"later": "second",');
    await expect(page).toHaveTitle(/^•/);
    const closing = app.waitForEvent("close");
    await app.evaluate(({ app, dialog }) => {
      dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
      setImmediate(() => app.quit());
    });
    await closing;
    expect(sortie.readJson(ENEMY).later).toBe("second");
  } finally {
    child.kill("SIGKILL");
    await sortie.dispose();
  }
});
