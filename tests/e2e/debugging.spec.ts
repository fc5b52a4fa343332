import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.ts";
import { state } from "./graph-steps.ts";
import { agentNow, button, mouseOver, previewStatus, restingEnemy } from "./world-helpers.ts";

const time = (page) => page.getByRole("slider", { name: "Time" });
const lane = (page, name) => page.getByRole("listitem", { name, exact: true });

async function playToTheEnd(page) {
  await page.getByLabel("Speed", { exact: true }).first().selectOption("8");
  await button(page, "Play").click();
  await expect(previewStatus(page)).toContainText("end of the scenario", { timeout: 30_000 });
}

async function goToSecond(page, second) {
  await time(page).press("Home");
  for (let each = 0; each < second; each++) await page.keyboard.press("Shift+ArrowRight");
  await expect(previewStatus(page)).toContainText(`Tick ${second * 60} ·`);
}

/** In seconds. */
async function firstShot(page, isGhost) {
  const rows = page.locator(`li[data-agent=hunter]${isGhost ? "[data-kind=ghost]" : ":not([data-kind=ghost])"}`);
  const title = await rows
    .getByTitle(/^Shoot,/)
    .first()
    .getAttribute("title");
  return Number(/[\d.]+/.exec(title));
}

async function pickFromRecordingMenu(page, name) {
  await button(page, "Recording").click();
  await page.getByRole("menuitem", { name }).click();
}

test("a firing range that is too short is found, rewound and mended", async ({ page, sortie }) => {
  const path = "behaviours/warplane.behaviour.json";
  const faulty = readFileSync(`samples/plane/${path}`, "utf8").replace("targetDistance < 160", "targetDistance < 16");
  await sortie.open({ sample: "plane", files: { [path]: faulty } });
  await page.getByLabel("Scenario", { exact: true }).selectOption("follow-and-shoot");
  await playToTheEnd(page);
  // It holds its fire until it all but touches the decoy.
  const lateShot = await firstShot(page, false);
  expect(lateShot).toBeGreaterThan(10);

  await page.getByRole("button", { name: /^Follow → Shoot: in range/ }).click();
  const whyNot = page.getByRole("region", { name: "Why not?" });
  await whyNot.getByText("Last taken").getByRole("button", { name: "Go there" }).click();
  await expect(page.getByRole("region", { name: "Why?" })).toContainText("was taken");
  await goToSecond(page, 8);
  await expect(whyNot).toContainText(/needs targetDistance < 16 m, and it was [\d.]+ m/);
  await expect(whyNot).toContainText("came closest at 8.0 s");
  await expect(whyNot).toContainText("Never taken so far");

  await goToSecond(page, 1);
  await page.getByLabel("Value", { exact: true }).first().fill("160");
  await page.keyboard.press("Enter");
  // The playhead lies on the mark of that edit, and takes the press.
  await expect(page.getByRole("button", { name: /Edited$/ })).toBeVisible();
  const handle = await time(page).boundingBox();
  await time(page).hover();
  await page.mouse.down();
  await page.mouse.move(handle.x, handle.y + 8, { steps: 2 });
  await page.mouse.up();
  await expect(time(page)).not.toHaveAttribute("aria-valuenow", "60");
  await playToTheEnd(page);
  await expect.poll(() => agentNow(page, "decoy")).toMatchObject({ state: "Destroyed" });
  await expect.poll(() => firstShot(page, true)).toBe(lateShot);
  expect(await firstShot(page, false)).toBeLessThan(8);

  await page.getByRole("button", { name: /^Differs from/ }).click();
  await expect(page.getByRole("region", { name: "Why?" })).toContainText("was taken");
  expect((await agentNow(page, "hunter")).state).toBe("Shoot");
  await button(page, "Dismiss the ghost").click();
  await expect(lane(page, "Ghost of hunter")).toBeHidden();
});

const files = {
  "behaviours/enemy.behaviour.json": { ...restingEnemy, variables: { patience: { type: "number", default: 10 } } },
};

test("a run is stopped, scrubbed, changed, saved as a test and a recording, and swept", async ({
  page,
  context,
  sortie,
}) => {
  sortie.cli("new", sortie.folder);
  const scenario = "scenarios/main.scenario.json";
  sortie.write(scenario, { ...sortie.readJson(scenario), seconds: 3 });
  for (const [path, content] of Object.entries(files)) sortie.write(path, content);
  await sortie.serve(sortie.folder);

  await state(page, "Fly").click();
  await page.keyboard.press("F9");
  await expect(state(page, "Fly").getByRole("img", { name: "Breakpoint" })).toBeVisible();
  await button(page, "Play").click();
  await expect(page.getByText("Breakpoint: enemy entered “Fly”")).toBeVisible();
  await expect(previewStatus(page)).toContainText("Tick 31 ·");
  await button(page, "Step").click();
  await page.getByText("Entered at 0.5 s").getByRole("button", { name: "Go there" }).click();
  await expect(previewStatus(page)).toContainText("Tick 31 ·");
  await page.keyboard.press("F9");
  await expect(page).not.toHaveTitle(/^•/);

  await mouseOver(page.getByLabel("World")).click([0, -20]);
  await page.keyboard.down("w");
  await playToTheEnd(page);
  await page.keyboard.up("w");
  const atEnd = await previewStatus(page).textContent();
  await lane(page, "States of enemy").getByText("Rest").click();
  await expect(state(page, "Rest").locator("[data-active=true]")).toBeVisible();
  await page.keyboard.press("F8");
  await expect(previewStatus(page)).toContainText("Tick 31 ·");
  await time(page).press("End");
  await expect(previewStatus(page)).toHaveText(atEnd);

  await button(page, "Plot patience").click();
  await expect(lane(page, "Plot of patience")).toContainText("10");
  await button(page, "Change patience in this run").click();
  await page.getByLabel("Value in this run").fill("7");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "patience 7" })).toBeVisible();
  await button(page, "Step").click();
  await page.getByRole("button", { name: "patience 7" }).click();
  await expect(page.getByRole("region", { name: "Who wrote it?" })).toContainText("You, at 3.0 s");
  await button(page, "Send an event or deal damage").click();
  await button(page, "Damage").click();
  await page.getByLabel("Event to send").fill("boo");
  await button(page, "Send").click();
  await page.keyboard.press("Escape");
  await expect(page.locator('tr[data-agent="enemy"]')).not.toContainText("100%");
  await button(page, "Step").click();
  await page.getByRole("button", { name: /^Trouble/ }).click();
  await expect(page.getByRole("list", { name: "Trouble" })).toContainText("boo");
  await button(page, "Coverage").click();
  await expect(page.getByRole("list", { name: "Coverage of Enemy" })).toContainText("Rest 0.5 s · 1×");
  const { x, y } = await agentNow(page, "enemy");
  await mouseOver(page.getByLabel("World")).drag([x, y], [20, -10]);
  await expect.poll(async () => Math.round((await agentNow(page, "enemy")).y)).toBe(-10);

  const recording = join(sortie.home, "run.json");
  const [saved] = await Promise.all([page.waitForEvent("download"), pickFromRecordingMenu(page, "Save a recording")]);
  await saved.saveAs(recording);
  const { checksum, matches } = JSON.parse(sortie.cli("replay", recording, "--json"));
  expect(matches).toBe(true);

  await pickFromRecordingMenu(page, "Save playtest");
  await expect(page.getByRole("tab", { name: /Playtest 1/ })).toBeVisible({ timeout: 30_000 });

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    pickFromRecordingMenu(page, "Open a recording"),
  ]);
  const opening = context.waitForEvent("page");
  // On a slow machine the click is too long ago to open a window, and the editor asks for another.
  button(page, "Open")
    .click()
    .catch(() => {});
  await chooser.setFiles(recording);
  const viewer = await opening;
  await expect(lane(viewer, "States of enemy")).toContainText("Fly");
  await time(viewer).press("End");
  await expect(previewStatus(viewer)).toContainText(checksum);
  await expect(state(viewer, "Fly").locator("[data-active=true]")).toBeVisible();
  await viewer.close();

  await page.keyboard.press("ControlOrMeta+S");
  await expect(page).not.toHaveTitle(/^•/);
  const playtest = sortie.readJson("scenarios/playtest-1.scenario.json");
  expect(playtest.input[0]).toMatchObject({ tick: 31, y: 1 });
  expect(playtest.checks[0]).toMatchObject({ type: "reaches", state: "fly" });

  await page.getByRole("tab", { name: "Tune" }).click();
  await page.getByLabel("Values to try").fill("5, 20");
  await page.getByLabel("Seeds for each value").fill("2");
  await button(page, "Run the sweep").click();
  await page.getByRole("button", { name: /^patience 20, seed 2/ }).click();
  await expect(page.getByText("Varied: enemy with patience 20")).toBeVisible();
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("2");
  const [csv] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
  expect(readFileSync(await csv.path(), "utf8")).toMatch(/patience,.*\r\n5,.*\r\n20,/);
});
