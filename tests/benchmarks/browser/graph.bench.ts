import { loadavg } from "node:os";
import { expect, test } from "../../e2e/fixtures.ts";
import { largeMachine, largeTree } from "../../renderer/graph/large.ts";

const STEPS = 40;
const BUDGETS = { open: 1000, "drag step": 50, "inspector edit": 50, undo: 50 };
const p95 = (times) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1];

/** From the input reaching the page until the frame that shows it has been drawn. */
async function timed(page, type, act) {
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
  await act();
  return page.evaluate(() => window.took);
}

async function repeated(step) {
  const times = [];
  for (let at = 1; at <= STEPS; at++) times.push(await step(at));
  return times;
}

test.use({ viewport: { width: 1600, height: 960 } });

for (const [name, behaviour, held] of [
  ["a tree of 3,000 nodes", largeTree(3000), "n1"],
  ["a machine of 500 states", largeMachine(500), "n21"],
]) {
  test(name, async ({ page, sortie }) => {
    await sortie.open({ files: { "behaviours/large.behaviour.json": { ...behaviour, name: "Large" } } });
    const file = page.getByRole("region", { name: "Behaviours" }).getByRole("button", { name: "Large", exact: true });
    await file.hover();
    await page.waitForTimeout(1000);
    const open = await file.evaluate(async (button) => {
      const start = performance.now();
      button.click();
      while (!document.querySelector('[data-id="n0"]')) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    });

    const card = page.locator(`.react-flow__node[data-id="${held}"]`);
    // A large tree is so wide that its second level starts out of sight.
    if (held === "n1") for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await card.click();
    const { x, y, width } = await card.boundingBox();
    await page.mouse.move(x + width / 2, y + 6);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 5, y + 6);
    const drags = await repeated((at) =>
      timed(page, "pointermove", () => page.mouse.move(x + width / 2 + 5 + at * 2, y + 6 + at / 2)),
    );
    expect((await card.boundingBox()).x).toBeGreaterThan(x + STEPS);
    await page.mouse.up();

    const field = page.getByRole("complementary", { name: "Inspector" }).getByRole("textbox", { name: "Name" });
    const edits = await repeated(async (at) => {
      await field.fill(`Edit ${"and ".repeat(at % 5)}${at}`);
      return timed(page, "keydown", () => page.keyboard.press("Enter"));
    });
    await expect(card).toContainText(`Edit ${STEPS}`);
    await card.click();
    const undos = await repeated(() => timed(page, "keydown", () => page.keyboard.press("ControlOrMeta+Z")));
    await expect(card).toContainText(held.toUpperCase());

    const all = { open: [open], "drag step": drags, "inspector edit": edits, undo: undos };
    const rows = Object.entries(all).map(([what, times]) => [
      what,
      {
        "median, ms": Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]),
        "95th percentile, ms": Math.round(p95(times)),
        "budget, ms": BUDGETS[what],
      },
    ]);
    console.log(`${name}, at a load of ${loadavg()[0].toFixed(1)}`);
    console.table(Object.fromEntries(rows));
    for (const [what, times] of Object.entries(all)) expect.soft(p95(times), what).toBeLessThan(BUDGETS[what]);
  });
}
