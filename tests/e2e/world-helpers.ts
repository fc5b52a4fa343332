import { expect, type Locator, type Page } from "@playwright/test";

/** The mouse over a canvas of the world, in metres. */
export function mouseOver(canvas: Locator) {
  const page = canvas.page();

  async function moveTo([x, y]: number[], steps = 1) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(canvas).toHaveAttribute("data-camera");
    const [centreX, centreY, scale] = (await canvas.getAttribute("data-camera"))!.split(" ").map(Number);
    const box = (await canvas.boundingBox())!;
    await page.mouse.move(
      box.x + box.width / 2 + (x - centreX) * scale,
      box.y + box.height / 2 - (y - centreY) * scale,
      { steps },
    );
  }

  async function press(from: number[], to?: number[], button: "left" | "right" = "left") {
    await moveTo(from);
    await page.mouse.down({ button });
    if (to) await moveTo(to, 4);
    await page.mouse.up({ button });
  }

  return {
    moveTo,
    drag: (from: number[], to: number[]) => press(from, to),
    rightClick: (place: number[]) => press(place, undefined, "right"),
    async click(...places: number[][]) {
      for (const place of places) await press(place);
    },
  };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const pickTool = (page: Page, name: string) =>
  page.getByRole("toolbar", { name: "Tools" }).getByRole("button", { name, exact: true }).click();

export const previewStatus = (page: Page) => page.getByRole("timer", { name: "Preview status" });

/** An agent's row in the preview's list. */
export async function agentNow(page: Page, id: string) {
  const row = page.locator(`tr[data-agent="${id}"]`);
  await row.waitFor({ state: "attached" });
  const [state, x, y] = await row.locator("td").allTextContents();
  return { state, x: Number(x), y: Number(y) };
}

export const openFile = (page: Page, title: string) =>
  page.getByRole("navigation", { name: "Files" }).getByRole("button", { name: title, exact: true }).first().click();

/** An enemy that waits half a second, and then flies to the middle. */
export const restingEnemy = {
  format: "sortie.behaviour",
  version: 1,
  name: "Enemy",
  body: "drone",
  root: {
    id: "root",
    type: "machine",
    states: [
      { id: "rest", name: "Rest", transitions: [{ id: "wake", to: "fly", after: 0.5 }] },
      { id: "fly", name: "Fly", do: { id: "go", type: "fly-to", params: { target: [0, 20] } } },
    ],
  },
};
