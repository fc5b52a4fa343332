import { readFileSync } from "node:fs";
import { expect, test } from "../../e2e/fixtures.ts";

const BUDGET = 2000;
/** For which a person looks at the welcome screen, at the least. */
const READING = 2000;

/** In the page: the time at which the graph has been drawn, and Play can be pressed. */
async function usableAt() {
  while (!document.querySelector(".react-flow__node") || !document.querySelector(".transport-play:enabled"))
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now();
}

for (const sample of ["drone", "plane", "car", "maze", "toolbox"]) {
  test(`opening the ${sample} sample from the welcome screen`, async ({ page, sortie }) => {
    const { name } = JSON.parse(readFileSync(`samples/${sample}/sortie.json`, "utf8"));
    await sortie.serve();
    const card = page.getByRole("region", { name: "Samples" }).getByRole("button", { name });
    await card.hover();
    await page.waitForTimeout(READING);
    const clickedAt = await card.evaluate((button) => {
      const now = performance.now();
      button.click();
      return now;
    });
    const took = (await page.evaluate(usableAt)) - clickedAt;
    console.log(`${sample}: usable ${Math.round(took)} ms after the click`);
    expect(took).toBeLessThan(BUDGET);
  });

  test(`starting the editor on the ${sample} sample`, async ({ page, sortie }) => {
    await sortie.open({ sample });
    console.log(`${sample}: usable ${Math.round(await page.evaluate(usableAt))} ms after the page began to load`);
  });
}
