import { expect, test } from "./fixtures.ts";

const swing = { format: "sortie.behaviour", version: 1, body: "walker", root: { id: "swing", type: "attack" } };

test("an attack's phases are dragged on its bar, and one undo takes a drag back", async ({ sortie, page }) => {
  const walker = { format: "sortie.agent", version: 1, body: "walker", behaviour: "enemy" };
  await sortie.open({ files: { "behaviours/enemy.behaviour.json": swing, "agents/enemy.agent.json": walker } });
  await page.locator(".react-flow__node").filter({ hasText: "Attack" }).click();
  const phases = page.getByRole("group", { name: "Phases" });
  await expect(phases).toContainText("from 0.5 s to 0.65 s, of 1.15 s");

  const handle = phases.getByRole("slider", { name: "End of wind-up" });
  const [track, grip] = [await phases.locator(".phase-track").boundingBox(), await handle.boundingBox()];
  await page.mouse.move(grip.x + 6, grip.y + 3);
  await page.mouse.down();
  await page.mouse.move(grip.x + 6 - (track.width * 0.3) / 1.38, grip.y + 3, { steps: 5 });
  await page.mouse.up();
  await expect(phases).toContainText("from 0.2 s to 0.35 s");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(phases).toContainText("from 0.5 s");

  await page.getByLabel("Timed by").selectOption("frames");
  await handle.press("ArrowLeft");
  await expect(phases).toContainText("frames 30 to 38, of 68");
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(() => sortie.readJson("behaviours/enemy.behaviour.json").root.params)
    .toEqual({ timing: "frames", windUpFrames: 29 });
});
