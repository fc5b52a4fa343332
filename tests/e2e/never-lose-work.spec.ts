import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";
import { addState, button, save, state } from "./graph-steps.ts";

const ENEMY = "behaviours/enemy.behaviour.json";
const HEADER = { format: "sortie.behaviour", version: 1 };
const machineOf = (...states) => ({ ...HEADER, root: { id: "root", type: "machine", states } });

function draftsIn({ env }) {
  const folder = join(env.SORTIE_CONFIG_DIR, "drafts");
  return existsSync(folder) ? readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json")) : [];
}

test("unsaved edits survive a crash of the server and a reload, and are offered back", async ({ page, sortie }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await sortie.open();
  await addState(page, "Patrol");
  await expect.poll(() => draftsIn(sortie)).toHaveLength(1);
  await page.goto("about:blank");
  await sortie.crash();
  await sortie.serve(sortie.folder);

  const offer = page.getByRole("region", { name: "Unsaved edits" });
  await expect(offer).toContainText("enemy");
  await page.reload();
  await button(page, "Restore").click();
  await expect(state(page, "Patrol")).toBeVisible();
  await expect(offer).toBeHidden();
  await save(page);
  expect(sortie.readJson(ENEMY).root.states).toMatchObject([{ name: "Patrol" }]);
  await expect.poll(() => draftsIn(sortie)).toEqual([]);
});

test("a change on disk never takes the keyboard, and a clash waits until it is answered", async ({ page, sortie }) => {
  const noted = (note, other) => machineOf({ id: "idle", note }, { id: "hunt", note: other });
  await sortie.open({ files: { [ENEMY]: noted("old", "old") } });
  await state(page, "idle").click();
  const note = page.getByRole("textbox", { name: "Note" });
  await note.fill("typed");
  sortie.write(ENEMY, noted("theirs", "theirs too"));
  await page.keyboard.type(" while it changed", { delay: 30 });
  await page.keyboard.press("Enter");
  const bar = page.getByRole("region", { name: "Changed on disk" });
  await expect(bar).toBeVisible();
  await expect(note).toBeFocused();

  const question = page.getByRole("dialog", { name: "Changed here and on disk" });
  for (const key of ["Escape", "Space"]) {
    await page.keyboard.press("ControlOrMeta+s");
    await expect(question.getByRole("cell")).toHaveText(["typed while it changed", "theirs"]);
    await page.keyboard.press(key);
    await expect(question).toBeHidden();
  }
  expect(sortie.readJson(ENEMY)).toEqual(noted("theirs", "theirs too"));

  await page.keyboard.press("ControlOrMeta+s");
  await button(page, "Keep my edits").click();
  await expect.poll(() => sortie.readJson(ENEMY).root).toEqual(noted("typed while it changed", "theirs too").root);
  await expect(bar).toBeHidden();
  await button(page, "Undo").click();
  await expect(note).toHaveValue("theirs");
});

test("a file from a newer Sortie is refused, and a save leaves it alone", async ({ page, sortie }) => {
  const future = JSON.stringify({ ...HEADER, version: 99, brain: {} });
  await sortie.open({ files: { "behaviours/future.behaviour.json": future } });
  await addState(page, "Patrol");
  await save(page);
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("saved by a newer Sortie");
  expect(sortie.read("behaviours/future.behaviour.json")).toBe(future);
});

test("odd names are just text, unknown things are saved back, and changes show until then", async ({
  page,
  sortie,
}) => {
  const unknown = { id: "敵", type: "studio-node", params: { x: [1] }, studio: true };
  const states = [
    { id: "__proto__", name: "<b>x</b>", transitions: [{ id: "constructor", to: "toString", when: "__proto__ < 30" }] },
    { id: "toString", do: unknown },
  ];
  const text = JSON.stringify({ ...machineOf(...states), variables: { PROTO: { type: "number" } } }, null, 2).replace(
    "PROTO",
    "__proto__",
  );
  await sortie.open({ files: { [ENEMY]: Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le") } });
  await button(page, /^<b>x<\/b> → toString/).click();
  await page.getByRole("textbox", { name: "Value" }).fill("20");
  await page.keyboard.press("Enter");
  await page.getByRole("tab", { name: "Changes" }).click();
  await expect(page.getByRole("list", { name: "Changes since saved" })).toContainText(
    "<b>x</b> → toString: __proto__ < 30 became < 20",
  );
  await expect(page.getByRole("img", { name: "Changed since saved" })).toHaveCount(1);

  const box = await state(page, "<b>x</b>").boundingBox();
  await page.mouse.move(box.x + 60, box.y + 15);
  await page.mouse.down();
  await page.mouse.move(box.x - 140, box.y + 15, { steps: 5 });
  await page.mouse.up();
  await save(page);
  await expect(page.getByRole("img", { name: "Changed since saved" })).toHaveCount(0);
  const { root, editor, variables } = sortie.readJson(ENEMY);
  expect([root.states[1].do, Object.keys(variables), Object.keys(editor.positions)]).toEqual([
    unknown,
    ["__proto__"],
    expect.arrayContaining(["__proto__"]),
  ]);
});
