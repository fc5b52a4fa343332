import { expect } from "../../e2e/fixtures.ts";
import { state } from "../../e2e/graph-steps.ts";

const TICKS_PER_SECOND = 60;

export const lit = (page, name) => state(page, name).locator("[data-active=true]");

/** Moves the playhead by keys: to the first tick, then by seconds, then by ticks. */
export async function rewindTo(page, seconds) {
  const playhead = page.getByRole("slider", { name: "Time" });
  const goal = Math.round(seconds * TICKS_PER_SECOND);
  const numberIn = async (attribute) => Number(await playhead.getAttribute(attribute));
  await expect.poll(() => numberIn("aria-valuemax")).toBeGreaterThan(goal);
  await playhead.press("Home");
  await expect(playhead).toHaveAttribute("aria-valuetext", "0.0 s");
  let tick = await numberIn("aria-valuenow");
  for (; tick + TICKS_PER_SECOND <= goal; tick += TICKS_PER_SECOND) await page.keyboard.press("Shift+ArrowRight");
  for (; tick < goal; tick++) await page.keyboard.press("ArrowRight");
  await expect(playhead).toHaveAttribute("aria-valuenow", String(goal));
}

/** The camera follows the active state, so the label may be out of the pointer's reach. */
export const selectIsSure = (page) => page.getByRole("button", { name: /is sure/ }).dispatchEvent("click");

/** The value that "Why not?" gives as the reason why the guard's transition "is sure" was not taken. */
export async function suspicionThatFellShort(page) {
  const reason = await page.getByRole("region", { name: "Why not?" }).textContent();
  return Number(/“is sure” was not taken: it needs suspicion >= 100\s%, and it was ([\d.]+)\s%/.exec(reason)?.[1]);
}
