import { expect, test } from "./fixtures.ts";
import { addState, button, connect, save, state } from "./graph-steps.ts";
import { agentNow, mouseOver, pickTool } from "./world-helpers.ts";

// These are also the steps of docs/tutorial.md.
test("the guided first run ends with the user's own enemy giving chase", async ({ page, sortie }) => {
  const guide = page.getByRole("region", { name: "Guide" });
  const search = page.getByRole("searchbox", { name: "Search nodes" });
  const reaches = (step) => expect(guide).toContainText(`Step ${step} of`, { timeout: 60_000 });
  async function give(name) {
    await search.fill(name.toLowerCase());
    await expect(button(page, `Add ${name}`)).toHaveAttribute("data-guided");
    await button(page, `Add ${name}`).dragTo(state(page, name));
  }

  await sortie.serve();
  await button(page, "Make your first enemy").click();
  await expect(button(page, "Add State")).toHaveAttribute("data-guided");
  await addState(page, "Patrol");
  await reaches(2);
  await give("Patrol");
  await reaches(3);
  await page.getByRole("tab", { name: "Cave" }).click();
  await pickTool(page, "Waypoint");
  await mouseOver(page.getByLabel("Level canvas")).click([40, 12], [20, 0], [40, -12]);
  await reaches(4);
  await button(page, "Play").click();
  await reaches(5);
  await page.getByRole("tab", { name: "Enemy" }).click();
  await search.fill("state");
  await addState(page, "Chase");
  await reaches(6);
  await give("Chase");
  await reaches(7);
  await connect(page, state(page, "Patrol"), state(page, "Chase"));
  await reaches(8);
  // The new arrow has a reason only once the run has had a tick with it.
  await expect(page.getByRole("region", { name: /^Why/ })).toBeVisible();
  await button(page, "Pause").click();
  await expect(page.getByRole("region", { name: /^Why/ })).toBeVisible();
  await expect(button(page, "Add condition")).toHaveAttribute("data-guided");
  await button(page, "Add condition").click();
  await page.getByRole("combobox", { name: "Variable or sense" }).selectOption("playerDistance");
  await expect(page.locator(".condition-row")).toHaveAttribute("data-guided");
  await reaches(8);
  await page.getByRole("textbox", { name: "Value" }).fill("30");
  await page.keyboard.press("Enter");
  await reaches(9);
  await button(page, "Restart").click();
  await reaches(10);
  await save(page);
  await page.reload();
  await reaches(10);
  await button(page, "Play").click();
  await page.locator("canvas[data-guided]").click();
  await page.keyboard.down("ArrowRight");
  await expect(guide).toContainText("That is your enemy", { timeout: 60_000 });
  await page.keyboard.up("ArrowRight");
  expect((await agentNow(page, "enemy")).state).toBe("Chase");
  await expect(page.getByRole("region", { name: "Why?" })).toContainText("Chase");

  await button(page, "Close the guide").click();
  await page.reload();
  await expect(state(page, "Chase")).toBeVisible();
  await expect(guide).toBeHidden();
});
