import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { button, state } from "./graph-steps.ts";

test.use({ viewport: { width: 1280, height: 720 } });

/** The themes differ only in colour, so the second needs only the rules about colour. */
async function expectAccessible(page, view) {
  for (const theme of ["light", "dark"]) {
    await page.evaluate((name) => Object.assign(document.documentElement.dataset, { theme: name }), theme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (theme === "dark"
      ? axe
      : axe.withRules(["color-contrast", "link-in-text-block"])
    ).analyze();
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect.soft(faults, `${view}, ${theme}`).toEqual([]);
  }
}

/** Controls of the top bar and the inspector that stick out of the window, or lie over the next. */
function misplaced(page) {
  return page.evaluate(() => {
    const controls = (within) =>
      [...document.querySelectorAll(`${within} :is(button, select, input)`)].filter((each) => each.checkVisibility());
    const box = (each) => each.getBoundingClientRect();
    const outside = [...controls(".top-bar"), ...controls("aside")].filter(
      (each) => box(each).left < 0 || box(each).right > innerWidth,
    );
    const overlapping = controls(".top-bar").filter(
      (each, at, all) => at > 0 && box(each).left < box(all[at - 1]).right - 1,
    );
    return [...outside, ...overlapping].map((each) => each.outerHTML);
  });
}

test("axe finds no serious fault on the welcome screen", async ({ page, sortie }) => {
  await sortie.serve();
  await expect(page.getByRole("heading").first()).toBeVisible();
  await expectAccessible(page, "welcome");
});

test("axe finds no serious fault in the editor, and its layout holds at 1280 × 720", async ({ page, sortie }) => {
  test.slow();
  await sortie.open({ sample: "drone" });
  const show = (name) => page.getByRole("tab", { name, exact: true }).click();
  const open = (name) => page.getByRole("navigation", { name: "Files" }).getByTitle(name).click();
  await open("guard.behaviour.json");
  await show("Table");
  await page.getByRole("cell").getByRole("button", { name: "far for 1 s" }).click();
  await expectAccessible(page, "table");
  expect(await misplaced(page)).toEqual([]);
  const views = {
    graph: async () => {
      await show("Graph");
      await expect(state(page, "Chase")).toBeVisible();
    },
    variants: () => show("Variants"),
    level: () => open("cave.level.json"),
    "agent type": () => open("guard.agent.json"),
    scenario: () => open("patrol.scenario.json"),
    dialog: () => button(page, "New behaviour").click(),
    palette: async () => {
      await page.keyboard.press("Escape");
      await button(page, "Search or run a command").click();
    },
  };
  for (const [view, reach] of Object.entries(views)) {
    await reach();
    await expectAccessible(page, view);
  }
});
