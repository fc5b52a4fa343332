import { writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { expect, test } from "../../e2e/fixtures.ts";
import { largeMachine, largeTree } from "../../renderer/graph/large.ts";

const STEPS = 40;
const BUDGETS = { open: 1000, script: 16, shown: 50, growth: 2 };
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
    return { shown, script: (await scriptSoFar()) - before };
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
  if (held === "n1") for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await card.click();
  const { x, y, width } = await card.boundingBox();
  await page.mouse.move(x + width / 2, y + 6);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 5, y + 6);
  const drags = await series("drag step", (at) =>
    time("pointermove", () => page.mouse.move(x + width / 2 + 5 + at * 2, y + 6 + at / 2)),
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

  const rows = [drags, edits, undos].map(([what, times]) => {
    const [script, shown] = [times.map((each) => each.script), times.map((each) => each.shown)];
    return { what, median: percentile(0.5, script), script: percentile(0.95, script), shown: percentile(0.95, shown) };
  });
  return { open, rows };
}

test.use({ viewport: { width: 1600, height: 960 } });

for (const [kind, make, count, held] of [
  ["nodes", largeTree, 3000, "n1"],
  ["states", largeMachine, 500, "n21"],
]) {
  test(`${count} ${kind}, and a tenth as many`, async ({ context, page, sortie }) => {
    const titles = [count / 10, count].map((each) => `${each} ${kind}`);
    const files = titles.map((name) => [
      `behaviours/${name.replace(" ", "-")}.behaviour.json`,
      { ...make(Number.parseInt(name, 10)), name },
    ]);
    await sortie.open({ files: Object.fromEntries(files) });
    const address = page.url();
    await page.close();
    const results = [];
    // Each has a page of its own, so that neither runs on code that the other has warmed.
    for (const title of titles) {
      const fresh = await context.newPage();
      await fresh.goto(address);
      results.push(await measure(fresh, title, held));
      await fresh.close();
    }

    const [small, large] = results;
    const tenths = (value) => Math.round(10 * value) / 10;
    const table = {};
    for (const [at, { what, median, script, shown }] of large.rows.entries()) {
      const growth = script / small.rows[at].script;
      table[what] = {
        "script, median": tenths(median),
        "script, p95": tenths(script),
        "shown, p95": tenths(shown),
        "a tenth: script, p95": tenths(small.rows[at].script),
        growth: tenths(growth),
      };
      for (const [figure, value] of Object.entries({ script, shown, growth }))
        expect.soft(value, `${what}: ${figure}`).toBeLessThan(BUDGETS[figure]);
    }
    console.log(`${titles[1]} opened in ${Math.round(large.open)} ms, at a load of ${loadavg()[0].toFixed(1)}. In ms:`);
    console.table(table);
    expect.soft(large.open, "open").toBeLessThan(BUDGETS.open);
  });
}
