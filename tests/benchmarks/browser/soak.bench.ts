import { expect, test } from "../../e2e/fixtures.ts";
import { addState, button, save, state } from "../../e2e/graph-steps.ts";
import { mouseOver, openFile, pickTool } from "../../e2e/world-helpers.ts";

const MINUTES = Number(process.env.SORTIE_SOAK_MINUTES ?? 0);
const SCENARIOS = ["chase-and-guard", "attack-runs", "commander"];
const MB = 2 ** 20;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Asks the page or one of its workers, over the browser's own connection. */
async function ask(browser, sessionId, method) {
  const answered = new Promise((resolve) => {
    browser.on("Target.receivedMessageFromTarget", function hear(event) {
      const { id, result } = JSON.parse(event.message);
      if (event.sessionId !== sessionId || id !== 1) return;
      browser.off("Target.receivedMessageFromTarget", hear);
      resolve(result);
    });
  });
  await browser.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
  return answered;
}

/** What is still held after a collection. */
async function memoryOf(browser) {
  const held = { "page, MB": 0, "workers, MB": 0, workers: 0, elements: 0, listeners: 0 };
  for (const { type, targetId } of (await browser.send("Target.getTargets")).targetInfos) {
    if (type !== "page" && type !== "worker") continue;
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId });
    await ask(browser, sessionId, "HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await ask(browser, sessionId, "Runtime.getHeapUsage");
    held[type === "page" ? "page, MB" : "workers, MB"] += (usedSize + backingStorageSize) / MB;
    if (type === "worker") held.workers++;
    else {
      const { nodes, jsEventListeners } = await ask(browser, sessionId, "Memory.getDOMCounters");
      Object.assign(held, { elements: nodes, listeners: jsEventListeners });
    }
    await browser.send("Target.detachFromTarget", { sessionId });
  }
  return held;
}

/** Edits a graph and a level while a scenario plays, asks why, rewinds, saves, and undoes it all. */
async function work(page, round) {
  await page.getByRole("combobox", { name: "Scenario", exact: true }).selectOption(SCENARIOS[round % SCENARIOS.length]);
  await button(page, "Play").click();
  await openFile(page, "Guard");
  await addState(page, `Idle ${round}`);
  await page.waitForTimeout(3000);
  await state(page, "Chase").click();
  await page.getByRole("tab", { name: "JSON" }).click();
  await page.waitForTimeout(1000);
  await page.getByRole("tab", { name: "Graph" }).click();
  await openFile(page, "Crystal cave");
  await pickTool(page, "Marker");
  await mouseOver(page.getByLabel("Level canvas")).click([10, 10]);
  await page.waitForTimeout(3000);
  await button(page, "Pause").click();
  await save(page);
  await button(page, "Back a tick").click();
  const undo = page.getByRole("button", { name: /^Undo/ });
  while (await undo.isEnabled()) await undo.click();
  await save(page);
  await button(page, "Restart").click();
  await page.waitForTimeout(3000);
}

test("editing and playing does not make memory grow", async ({ page, sortie, browser }) => {
  test.skip(MINUTES === 0, "Set SORTIE_SOAK_MINUTES to run it.");
  test.setTimeout((MINUTES + 5) * 60_000);
  await sortie.open({ sample: "drone" });
  const session = await browser.newBrowserCDPSession();
  const samples = [];
  const start = Date.now();
  for (let round = 0; Date.now() - start < MINUTES * 60_000; ) {
    for (const _ of SCENARIOS) await work(page, round++);
    samples.push({ minute: (Date.now() - start) / 60_000, rounds: round, ...(await memoryOf(session)) });
    console.log(
      Object.entries(samples.at(-1))
        .map(([key, value]) => `${key} ${Number(value.toFixed(1))}`)
        .join("; "),
    );
  }

  // The first third goes to compiling code and filling caches.
  const third = Math.floor(samples.length / 3);
  for (const key of ["page, MB", "workers, MB", "elements", "listeners"]) {
    const [middle, last] = [samples.slice(third, -third), samples.slice(-third)].map((part) =>
      mean(part.map((sample) => sample[key])),
    );
    console.log(`${key}: ${middle.toFixed(1)} in the middle third, ${last.toFixed(1)} in the last`);
    expect.soft(last, key).toBeLessThan(1.05 * middle);
  }
});
