import { expect, test } from "./fixtures.ts";
import { button } from "./graph-steps.ts";

test("a project that names C# is told what the game must supply, and exports C# bindings", async ({ page, sortie }) => {
  const root = { id: "root", type: "seek", params: { target: [1, 2] } };
  await sortie.open({
    files: { "behaviours/enemy.behaviour.json": { format: "sortie.behaviour", version: 1, body: "drone", root } },
  });
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await page.keyboard.press("ControlOrMeta+K");
  await page.keyboard.type("Project settings");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "C#" }).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("The C# runtime has no Seek node");
  await button(page, "Export").click();
  await expect(page.getByRole("dialog")).toContainText("C# bindings");
  await button(page, "Save and export").click();
  await expect(page.getByText(/^Exported to /)).toBeVisible();
  expect(sortie.read("export/SortieBindings.cs")).toContain("abstract Status TickSeek(");
});
