import { loadavg } from "node:os";
import { expect, test } from "../../e2e/fixtures.ts";
import { button, previewStatus } from "../../e2e/world-helpers.ts";

const SEEKS = 60;
const BUDGET = 100;

for (const [count, minutes] of [
  [50, 10],
  [200, 2],
]) {
  test(`seeking in ${minutes} minutes of ${count} drones`, async ({ page, browser, sortie }) => {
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
    const system = await browser.newBrowserCDPSession();
    /** Of the page and its worker together, in ms. Other programs on the machine do not add to it. */
    async function processorTime() {
      const { processInfo } = await system.send("SystemInfo.getProcessInfo");
      return 1000 * processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
    }
    const [times, used] = [[], []];
    for (let step = 1; step <= SEEKS; step++) {
      // Steps of the golden ratio jump back and forth, and cover the run evenly.
      await page.mouse.move(ruler.x + ((step * 0.618034) % 1) * (end.x - ruler.x), ruler.y + 4);
      // From the press until the frame that shows the new tick has been drawn.
      await slider.evaluate((shown) => {
        window.took = new Promise((resolve) => {
          let start = 0;
          addEventListener("pointerdown", ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
          const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(shown, { attributeFilter: ["aria-valuenow"] });
        });
      });
      const before = await processorTime();
      await page.mouse.down();
      times.push(Math.round(await page.evaluate(() => window.took)));
      used.push(Math.round((await processorTime()) - before));
      await page.mouse.up();
      await page.waitForTimeout(300);
    }
    const figures = (all) => {
      const sorted = all.toSorted((a, b) => a - b);
      return { median: sorted[SEEKS / 2], "95th": sorted[Math.ceil(SEEKS * 0.95) - 1], slowest: sorted.at(-1) };
    };
    console.table({ "until shown, ms": figures(times), "processor time, ms": figures(used) });
    console.log(`Load average ${loadavg()[0].toFixed(1)}`);
    expect(Math.max(...times)).toBeLessThan(BUDGET);
  });
}
