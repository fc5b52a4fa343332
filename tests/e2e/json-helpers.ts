import { expect, type Page } from "@playwright/test";

export function jsonText(page: Page) {
  return page.locator(".json-view .view-lines");
}

export async function showJson(page: Page) {
  await page.getByRole("tab", { name: "JSON" }).click();
  await expect(jsonText(page)).toContainText("sortie.");
}

/** Puts the cursor at the end of the line that holds `text`. */
export async function endOfLine(page: Page, text: string) {
  await page.locator(".json-view .view-line", { hasText: text }).click();
  await page.keyboard.press("End");
}
