import { largeTree } from "../renderer/graph/large.ts";
import { expect, test } from "./fixtures.ts";
import { button, drag, node, save, state } from "./graph-steps.ts";

const ENEMY = "behaviours/enemy.behaviour.json";

/** The height on the screen of the smallest text on a card or label, in pixels. */
const smallestText = (page) =>
  page.locator(".react-flow__viewport").evaluate((canvas) => {
    const texts = [...canvas.querySelectorAll("*")].filter((each) => each.firstChild?.nodeType === Node.TEXT_NODE);
    const sizes = texts.map((each) => Number.parseFloat(getComputedStyle(each).fontSize));
    return new DOMMatrix(getComputedStyle(canvas).transform).a * Math.min(...sizes);
  });

test("a large tree opens folded and readable, and takes badges by mouse and keys", async ({ page, sortie }) => {
  await sortie.open({ files: { [ENEMY]: largeTree(341) } });
  await button(page, "Expand N4").waitFor();
  expect(await smallestText(page)).toBeGreaterThanOrEqual(11);
  await node(page, "N2").click();
  await page.getByTitle("Add a decorator").click();
  await page.getByRole("option", { name: "Repeat" }).click();
  await page.keyboard.press("Shift+B");
  await page.getByRole("option", { name: "Invert" }).click();
  await page.keyboard.press("ControlOrMeta+ArrowDown");
  await drag(page, node(page, "Repeat"), node(page, "N3"));
  await button(page, "Expand N4").click();
  await expect(node(page, "N17")).toBeVisible();
  await save(page);
  const { root, editor } = sortie.readJson(ENEMY);
  expect(root.children.slice(1, 3)).toMatchObject([
    { type: "invert", children: [{ id: "n2" }] },
    { type: "repeat", children: [{ id: "n3" }] },
  ]);
  expect(editor?.collapsed).toBeUndefined();
});

test("the racer's outline shows its real work, and the graph follows it there", async ({ page, sortie }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await sortie.open({ sample: "car" });
  await expect(state(page, "Main road")).toContainText("Carries on with Drive");
  expect(await smallestText(page)).toBeGreaterThanOrEqual(11);
  await button(page, "Step").click();
  const outline = page.getByRole("navigation", { name: /^Active path/ });
  await expect(outline).toContainText(/Race.*Drive.*Work the pedals.+Main road/);
  await button(page, "Follow the active path").click();
  await expect(page.getByRole("tab", { name: "Speed machine" })).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".card[data-active=true]")).toBeInViewport();
  await button(page, "Show Steer along the route").click();
  await expect(node(page, "Steer along the route").locator("[data-active=true]")).toBeInViewport();
  await expect(button(page, "Follow the active path")).toHaveAttribute("aria-pressed", "false");
});
