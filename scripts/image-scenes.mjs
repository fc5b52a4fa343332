// What is done in the editor for each of the pictures that images.mjs makes.
import { readFileSync } from "node:fs";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const state = (page, name) => page.getByRole("group", { name: `State ${name}`, exact: true });
const playhead = (page) => page.getByRole("slider", { name: "Time" });
/** Wide enough for the inspector to have a column of its own. */
const WIDE = { width: 1760, height: 1040 };
const ON_TITLE = { position: { x: 60, y: 14 } };

async function playTo(page, second) {
  const speed = page.getByLabel("Speed", { exact: true }).first();
  await speed.selectOption("4");
  await button(page, "Play").click();
  while (Number(await playhead(page).getAttribute("aria-valuenow")) < second * 60) await page.waitForTimeout(50);
  await button(page, "Pause").click();
  await speed.selectOption("1");
}

/** The last second goes tick by tick, so that the agents leave trails. */
async function rewindTo(page, second) {
  await playhead(page).press("Home");
  for (let each = 1; each < second; each++) await page.keyboard.press("Shift+ArrowRight");
  for (let each = 0; each < 60; each++) await page.keyboard.press("ArrowRight");
}

/** A run, a little before the point that it has been played to. */
const still = (sample, scenario, second) => ({
  sample,
  scenario,
  async perform(page, { photograph }) {
    await playTo(page, second + 2);
    await rewindTo(page, second);
    await photograph();
  },
});

/** Plays, asks why not, and rewinds. */
async function chase(page) {
  await page.waitForTimeout(500);
  await button(page, "Play").click();
  while (Number(await playhead(page).getAttribute("aria-valuenow")) < 9 * 60) await page.waitForTimeout(200);
  await button(page, "Pause").click();
  await state(page, "Chase").click(ON_TITLE);
  await page.waitForTimeout(1500);
  const { x, y, width } = await page.locator(".timeline-scale").first().boundingBox();
  await playhead(page).hover();
  await page.mouse.down();
  await page.mouse.move(x + 0.08 * width, y + 8, { steps: 14 });
  await page.mouse.up();
  await page.waitForTimeout(2500);
}

/** Follows "A plane that will not fire" in docs/debugging.md. */
async function mendRange(page, { photograph }) {
  const setRange = async (metres) => {
    await page.getByLabel("Value", { exact: true }).first().fill(metres);
    await page.keyboard.press("Enter");
  };
  await page.getByRole("button", { name: /^Follow → Shoot: in range/ }).press("Enter");
  await setRange("16");
  await button(page, "Restart").click();
  await playTo(page, 8);
  await rewindTo(page, 8);
  await photograph("why-not");
  await rewindTo(page, 1);
  await setRange("160");
  await playTo(page, 6);
  await rewindTo(page, 5);
  await photograph("what-if");
}

async function stopTheGame(page, { photograph, openGame }) {
  const game = await openGame();
  await button(page, "Attach to a game").click();
  // Any free port, since a real editor may have the usual one.
  await page.getByLabel("Port", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  const address = page.getByRole("status", { name: "Address" }).filter({ hasNotText: /:7821$/ });
  await game.getByLabel("Port").fill(new URL(await address.textContent()).port);
  await game.getByLabel("token").fill(await page.getByRole("status", { name: "Token" }).textContent());
  await button(game, "Link to the editor").click();
  await page
    .getByRole("table", { name: "Agents" })
    .getByRole("button", { name: /^sentry-/ })
    .first()
    .click();
  await page.waitForTimeout(4000);
  await state(page, "Hunt").click(ON_TITLE);
  await page.keyboard.press("F9");
  await button(page, "Send an event").click();
  await page.getByLabel("Event to send").fill("hit");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByText(/^Breakpoint: sentry-/).waitFor();
  await photograph();
}

/** Plays the sample game for a while with no editor, and opens the file that it saves. */
async function openFlight(page, { photograph, openGame }) {
  const game = await openGame();
  await game.waitForTimeout(1500);
  await game.mouse.click(420, 190);
  await game.keyboard.down("d");
  await game.waitForTimeout(1300);
  await game.keyboard.up("d");
  await game.waitForTimeout(14_000);
  const [download] = await Promise.all([game.waitForEvent("download"), button(game, "Save a recording").click()]);
  const file = { name: download.suggestedFilename(), mimeType: "", buffer: readFileSync(await download.path()) };
  await game.goto("about:blank");
  await button(page, "Recording").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("menuitem", { name: "Open a recording" }).click();
  const opened = page.context().waitForEvent("page");
  await (await chooser).setFiles(file);
  const window = await opened;
  await window.getByText("end of the recording").waitFor();
  for (let seconds = 0; seconds < 4; seconds++)
    await window.getByRole("slider", { name: "Time" }).press("Shift+ArrowLeft");
  await window
    .getByRole("button", { name: /^Watch sentry-/ })
    .last()
    .click();
  await window.getByRole("button", { name: /sees the player/ }).click();
  await photograph("recording", window);
}

export const SCENES = {
  sortie: { sample: "drone", perform: (page, { film }) => film(() => chase(page)) },
  editor: { ...still("plane", "duel", 12), viewport: WIDE },
  drone: still("drone", "attack-runs", 10),
  plane: still("plane", "duel", 5),
  car: still("car", "race", 12),
  maze: still("maze", "personalities", 7),
  platformer: still("platformer", "pursuit", 4),
  stealth: still("stealth", "melee-turns", 9),
  debugging: { sample: "plane", scenario: "follow-and-shoot", viewport: WIDE, perform: mendRange },
  attached: { sample: "shooter/project", perform: stopTheGame },
  recording: { sample: "shooter/project", perform: openFlight },
};
