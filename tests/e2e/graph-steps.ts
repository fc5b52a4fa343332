import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const state = (page: Page, name: string) => page.getByRole("group", { name: `State ${name}`, exact: true });
export const node = (page: Page, name: string) => page.getByRole("group", { name: `Node ${name}`, exact: true });

export async function addState(page: Page, name: string) {
  await button(page, "Add State").click();
  await expect(page.getByRole("textbox", { name: "New name" })).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

export async function addNode(page: Page, label: string) {
  await page.getByRole("searchbox", { name: "Search nodes" }).fill(label);
  await page.keyboard.press("Enter");
}

/** Drags to the middle of `to`, or that far from it. */
export async function drag(page: Page, from: Locator, to: Locator, beside = { x: 0, y: 0 }) {
  await from.hover();
  const box = await to.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + beside.x, box.y + box.height / 2 + beside.y, { steps: 12 });
  await page.mouse.up();
}

export const connect = (page: Page, from: Locator, to: Locator) => drag(page, from.getByTitle("Drag to connect"), to);

export async function save(page: Page) {
  await expect(page).toHaveTitle(/^•/);
  await page.keyboard.press("ControlOrMeta+S");
  await expect(page).not.toHaveTitle(/^•/);
}
