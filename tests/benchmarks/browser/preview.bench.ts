import { test } from "../../e2e/fixtures.ts";
import { button, previewStatus } from "../../e2e/world-helpers.ts";

const SECONDS = 10;
const agents = [
  { id: "guard", agentType: "guard", count: 200 },
  { id: "player", agentType: "player", player: true, respawn: 1 },
];
const crowd = { format: "sortie.scenario", version: 1, level: "cave", seconds: 600, agents };

test("the preview with 200 drones", async ({ page, browser, sortie }) => {
  await sortie.open({ sample: "drone", files: { "scenarios/crowd.scenario.json": crowd }, workspace: "Watch" });
  await page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption("crowd");
  await button(page, "Play").click();
  await page.waitForTimeout(3000);
  const clock = async () => Number.parseFloat((await previewStatus(page).textContent()).replace(/^\D+/, ""));
  const system = await browser.newBrowserCDPSession();
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Performance.enable", { timeDomain: "threadTicks" });
  /** Seconds of processor time, which other programs on the machine do not add to. */
  async function processorTime() {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const { metrics } = await inspector.send("Performance.getMetrics");
    return {
      all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      page: metrics.find(({ name }) => name === "TaskDuration").value,
    };
  }
  const usedBefore = await processorTime();
  const before = await clock();
  const gaps = await page.evaluate(async (seconds) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < seconds * 1000) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, SECONDS);
  const simulated = (await clock()) - before;
  const used = await processorTime();
  const perFrame = (part) => Number((((used[part] - usedBefore[part]) * 1000) / gaps.length).toFixed(1));
  console.table({
    "frames a second": Math.round(gaps.length / SECONDS),
    "95th percentile frame, ms": Math.round(gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.95)]),
    "the page's thread, ms a frame": perFrame("page"),
    "all threads, ms a frame": perFrame("all"),
    "simulated seconds a second": Number((simulated / SECONDS).toFixed(2)),
  });
});
