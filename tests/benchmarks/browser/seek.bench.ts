import { loadavg } from "node:os";
import { expect, test } from "../../e2e/fixtures.ts";
import { button, previewStatus } from "../../e2e/world-helpers.ts";

const SEEKS = 60;
const BUDGET = 100;

for (const [count, minutes] of [
  [50, 10],
  [200, 2],
]) {
  test(`seeking in ${minutes} minutes of ${count} drones`, async ({ page, sortie }) => {
    const agents = [
      { id: "guard", agentType: "guard", count: count - 1 },
      { id: "player", agentType: "player", player: true, respawn: 1 },
    ];
    const crowd = { format: "sortie.scenario", version: 1, level: "cave", seconds: minutes * 60, agents };
    await sortie.open({ sample: "drone", files: { "scenarios/crowd.scenario.json": crowd }, workspace: "Watch" });
    await page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption("crowd");
    await page.getByLabel("Speed", { exact: true }).first().selectOption("8");
    await button(page, "Play").click();
    await expect(previewStatus(page)).toContainText("end of the scenario", { timeout: 400_000 });

    const slider = page.getByRole("slider", { name: "Time" });
    const [ruler, end] = [await page.locator(".timeline-scale").first().boundingBox(), await slider.boundingBox()];
    const times = [];
    for (let step = 1; step <= SEEKS; step++) {
      // Steps of the golden ratio jump back and forth, and cover the run evenly.
      await page.mouse.move(ruler.x + ((step * 0.618034) % 1) * (end.x - ruler.x), ruler.y + 4);
      // From the press until the frame that shows the new tick has been drawn.
      await slider.evaluate((shown) => {
        window.took = new Promise((resolve) => {
          let start;
          addEventListener("pointerdown", ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
          const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(shown, { attributeFilter: ["aria-valuenow"] });
        });
      });
      await page.mouse.down();
      await page.mouse.up();
      times.push(Math.round(await page.evaluate(() => window.took)));
      await page.waitForTimeout(300);
    }
    times.sort((a, b) => a - b);
    console.table({
      "median seek, ms": times[SEEKS / 2],
      "95th percentile, ms": times[Math.ceil(SEEKS * 0.95) - 1],
      "slowest, ms": times.at(-1),
      "load average": Number(loadavg()[0].toFixed(1)),
    });
    expect(times.at(-1)).toBeLessThan(BUDGET);
  });
}
