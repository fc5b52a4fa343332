import { expect, test } from "../../e2e/fixtures.ts";
import { button } from "../../e2e/world-helpers.ts";

const BUDGET = 2000;
const USABLE = ".react-flow__node";

for (const sample of ["drone", "plane", "car", "maze", "toolbox"]) {
  test(`opening the ${sample} sample`, async ({ page, sortie }) => {
    await sortie.open({ sample });
    // From the start of loading the page, with nothing cached, until the graph is drawn and Play can be pressed.
    const usableAt = await page.evaluate(async (selector) => {
      const isUsable = () => document.querySelector(selector) && document.querySelector(".transport-play:enabled");
      while (!isUsable()) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now();
    }, USABLE);
    await expect(button(page, "Play")).toBeEnabled();
    console.log(`${sample}: usable after ${Math.round(usableAt)} ms`);
    expect(usableAt).toBeLessThan(BUDGET);
  });
}
