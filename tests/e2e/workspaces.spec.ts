import { expect, test } from "./fixtures.ts";
import { button } from "./world-helpers.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test("a sample opens in Watch, and the screen switches, folds, maximises and remembers", async ({ page, sortie }) => {
  await sortie.open({ sample: "car", workspace: null });
  const workspace = (name) => page.getByRole("radio", { name, exact: true });
  const files = page.getByRole("navigation", { name: "Files" });
  async function worldShare() {
    const { width, height } = await page.getByLabel("World", { exact: true }).boundingBox();
    return (width * height) / (1280 * 720);
  }
  await expect(workspace("Watch")).toBeChecked();
  await expect(button(page, "Play")).toBeEnabled();
  expect(await worldShare()).toBeGreaterThan(0.3);
  await button(page, "Step").click();
  await expect(page.getByLabel("Figures of novice")).toContainText("Best lap");

  await button(page, "Maximise Preview").click();
  await expect.poll(worldShare).toBeGreaterThan(0.75);
  await page.keyboard.press("3");
  await expect(page.getByLabel("Level canvas")).toBeVisible();
  await files.getByRole("button", { name: "Cruiser" }).first().click();
  await expect(workspace("Author")).toBeChecked();
  await page.keyboard.press("2");
  await expect(files).toBeHidden();

  await page.getByLabel("Scenario", { exact: true }).selectOption("control-points");
  await expect(page.getByRole("tab", { name: "Control-point driver" })).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("tab", { name: "Racer" })).toBeHidden();
  await page.getByRole("tab", { name: "Tests" }).click();
  await expect(page.locator(".scenario-checks").first()).toContainText("Control points");

  await button(page, "Files").click();
  await expect.poll(() => sortie.readJson("../.config/state.json").settings.layouts?.Watch.open.files).toBe(true);
  await page.reload();
  await expect(workspace("Watch")).toBeChecked();
  await expect(files).toBeVisible();
});
