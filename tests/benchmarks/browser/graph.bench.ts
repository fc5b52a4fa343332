import { writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { expect, test } from "../../e2e/fixtures.ts";
import { largeMachine, largeTree } from "../../renderer/graph/large.ts";

const STEPS = 40;
/** In ms. Ten times the nodes may take twice as long. */
const BUDGETS = { open: 1000, script: 16, shown: 50 };
/** Checks, the run and the crash copy take up an edit once editing has paused for less than this. */
const PAUSE = 600;
const percentile = (share, times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** Times inputs on a page. SORTIE_PROFILES names a folder for a CPU profile of each series. */
async function stopwatchOn(page, title) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function scriptSoFar() {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
  }

  /** From the input reaching the page until the frame that shows it has been drawn, and the page's CPU time in script. */
  async function time(type, act) {
    await page.evaluate((type) => {
      window.took = new Promise((resolve) => {
        const start = (event) => {
          if (event.key === "Control" || event.key === "Meta") return;
          removeEventListener(type, start, true);
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - event.timeStamp)));
        };
        addEventListener(type, start, true);
      });
    }, type);
    const before = await scriptSoFar();
    await act();
    const shown = await page.evaluate(() => window.took);
    const whenShown = await scriptSoFar();
    if (type === "keydown") await page.waitForTimeout(PAUSE);
    return { shown, script: whenShown - before, later: (await scriptSoFar()) - whenShown };
  }

  async function series(what, step) {
    const folder = process.env.SORTIE_PROFILES;
    if (folder) for (const call of ["Profiler.enable", "Profiler.start"]) await devtools.send(call);
    const times = [];
    for (let at = 1; at <= STEPS; at++) times.push(await step(at));
    const { profile } = folder ? await devtools.send("Profiler.stop") : {};
    if (profile) writeFileSync(`${folder}/${title}, ${what}.cpuprofile`, JSON.stringify(profile));
    return [what, times];
  }
  return { time, series };
}

/** Opens a behaviour, then drags, renames and restores one of its cards. */
async function measure(page, title, held) {
  const { time, series } = await stopwatchOn(page, title);
  const file = page.getByRole("region", { name: "Behaviours" }).getByRole("button", { name: title, exact: true });
  await file.hover();
  await page.waitForTimeout(1000);
  const open = await file.evaluate(async (button) => {
    const start = performance.now();
    const previous = document.querySelector('[data-id="n0"]');
    button.click();
    while ((document.querySelector('[data-id="n0"]') ?? previous) === previous)
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });

  const card = page.locator(`.react-flow__node[data-id="${held}"]`);
  // Fitting folds most of a tree away, which would leave little to measure.
  if (held === "n1") for (const key of ["Shift+U", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".card-hidden")).toHaveCount(0);
  await card.click();
  const { x, y, width } = await card.boundingBox();
  await page.mouse.move(x + width / 2, y + 6);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 5, y + 6);
  const drags = await series("drag step", (at) =>
    time("pointermove", () => page.mouse.move(x + width / 2 + 5 + at * 2, y + 6 + at / 4)),
  );
  expect((await card.boundingBox()).x).toBeGreaterThan(x + STEPS);
  await page.mouse.up();

  const field = page.getByRole("complementary", { name: "Inspector" }).getByRole("textbox", { name: "Name" });
  const edits = await series("inspector edit", async (at) => {
    await field.fill(`Edit ${"and ".repeat(at % 5)}${at}`);
    return time("keydown", () => page.keyboard.press("Enter"));
  });
  await expect(card).toContainText(`Edit ${STEPS}`);
  await card.click();
  const undos = await series("undo", () => time("keydown", () => page.keyboard.press("ControlOrMeta+Z")));
  await expect(card).toContainText(held.toUpperCase());

  return { open, rows: Object.fromEntries([drags, edits, undos]) };
}

test.use({ viewport: { width: 1600, height: 960 } });

for (const [kind, make, usual, held] of [
  ["nodes", largeTree, 3000, "n1"],
  ["states", largeMachine, 500, "n21"],
]) {
  for (const [count, allowance] of [
    [usual, 1],
    [10 * usual, 2],
  ]) {
    const title = `${count} ${kind}`;
    test(`a graph of ${title}`, async ({ page, sortie }) => {
      await sortie.open({ files: { "behaviours/large.behaviour.json": { ...make(count), name: title } } });
      const { open, rows } = await measure(page, title, held);
      const table = {};
      for (const [what, times] of Object.entries(rows)) {
        const figure = (share, name) =>
          Math.round(
            10 *
              percentile(
                share,
                times.map((each) => each[name]),
              ),
          ) / 10;
        table[what] = {
          "script, median": figure(0.5, "script"),
          "script, p95": figure(0.95, "script"),
          "shown, p95": figure(0.95, "shown"),
          "script in the pause after, median": figure(0.5, "later"),
        };
        for (const name of ["script", "shown"])
          expect.soft(figure(0.95, name), `${what}: ${name}`).toBeLessThan(allowance * BUDGETS[name]);
      }
      console.log(`${title} opened in ${Math.round(open)} ms, at a load of ${loadavg()[0].toFixed(1)}. In ms:`);
      console.table(table);
      expect.soft(open, "open").toBeLessThan(allowance * BUDGETS.open);
    });
  }
}
