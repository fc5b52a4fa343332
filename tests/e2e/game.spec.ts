import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { printedUrl } from "../host/printed-url.ts";
import { test as base, expect } from "./fixtures.ts";
import { button, state } from "./graph-steps.ts";

const test = base.extend<{ game: Page }>({
  // In a context of its own, as a game that is looking for the editor logs each failed try.
  game: async ({ browser }, use) => {
    const server = spawn(process.execPath, ["scripts/game.mjs", "--no-window"]);
    // Small, since it is painted in software beside the editor.
    const game = await browser.newPage({ viewport: { width: 640, height: 420 } });
    const errors: Error[] = [];
    game.on("pageerror", (error) => errors.push(error));
    try {
      await game.goto(await printedUrl(server));
      await use(game);
    } finally {
      server.kill();
      await game.close();
    }
    expect(errors, "errors in the game").toEqual([]);
  },
});

/** In pixels a second, from Phaser's own bodies. */
const sentrySpeeds = (game: Page) =>
  game.evaluate(() =>
    [...(globalThis.game?.scene.scenes[0]?.battle?.ships.values() ?? [])]
      .filter(({ agentType }) => agentType === "sentry")
      .map(({ body }) => body.speed),
  );

const gameClock = (game: Page) =>
  game.evaluate(() => globalThis.game.scene.scenes[0].battle.minds.runtime.agents[0].clock);

// Nothing here races the game: until the player starts, the sentries patrol for ever.
test("the editor attaches to the Phaser game, shows its states, and changes its enemies", async ({
  page,
  sortie,
  game,
}) => {
  // It builds the runtime, and then runs two busy pages.
  test.slow();
  const slowly = expect.configure({ timeout: 45_000 });
  const gaits = async () =>
    (await sentrySpeeds(game)).map((speed) => (speed < 2 ? "still" : speed > 60 ? "moving" : ""));
  const link = page.getByRole("status", { name: "Link" });
  const lit = (name) => state(page, name).locator("[data-active=true]");

  cpSync("samples/shooter/project", sortie.folder, { recursive: true });
  await sortie.serve(sortie.folder);
  await button(page, "Attach to a game").click();
  // Any free port, since a real editor may have the usual one.
  await page.getByLabel("Port", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  const address = page.getByRole("status", { name: "Address" });
  await expect(address).not.toHaveText(/:7821$/);
  await game.getByLabel("Port").fill(new URL(await address.textContent()).port);
  await game.getByLabel("token").fill(await page.getByRole("status", { name: "Token" }).textContent());
  await button(game, "Link to the editor").click();

  await slowly(link).toHaveText("Attached to a game");
  await page
    .getByRole("table", { name: "Agents" })
    .getByRole("button", { name: /^sentry-/ })
    .first()
    .click();
  await expect(lit("Patrol")).toBeVisible();
  await slowly.poll(gaits).toEqual(["moving", "moving"]);
  await page.getByRole("button", { name: /sees the player/ }).click();
  await expect(page.getByRole("region", { name: "Why not?" })).toContainText("playerDistance");

  await test.step("it rewinds, says why not, and goes on", async () => {
    await page.getByRole("slider", { name: "Time" }).press("Home");
    await slowly(page.getByRole("timer", { name: "Game status" })).toContainText("Rewound to 0.0 s");
    await button(page, "Live").click();
    await slowly(page.getByRole("timer", { name: "Game status" })).toContainText("Playing");
    await page.getByRole("slider", { name: "Time" }).press("ArrowLeft");
    await slowly(page.getByRole("timer", { name: "Game status" })).toContainText("Rewound to");
    await slowly(page.getByRole("region", { name: "Why not?" })).toContainText("playerDistance");
    await button(page, "Live").click();
    await slowly(page.getByRole("timer", { name: "Game status" })).toContainText("Playing");
  });

  await test.step("a value in this run changes one enemy", async () => {
    await button(page, /^patrolSpeed/).hover();
    await button(page, "Change patrolSpeed in this run").click();
    await page.getByLabel("Value in this run").fill("0");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await slowly.poll(gaits).toEqual(["still", "moving"]);
  });

  await test.step("an edit changes them all, and a restarted game gets it too", async () => {
    await button(page, /^patrolSpeed/).click();
    await page.getByLabel("Starts as", { exact: true }).fill("0");
    await page.keyboard.press("Enter");
    await expect(page.getByText("The game is running your edits")).toBeVisible();
    await slowly.poll(gaits).toEqual(["still", "still"]);
    await game.reload();
    await slowly(game.getByRole("status")).toHaveText("Attached");
    const patrolSpeed = () => globalThis.game.scene.scenes[0].battle.minds.runtime.agents[0].get("patrolSpeed");
    await slowly.poll(() => game.evaluate(patrolSpeed)).toBe(0);
    await slowly.poll(gaits).toEqual(["still", "still"]);
  });

  await test.step("a breakpoint stops the game, and detaching lets it go", async () => {
    await page.getByRole("tab", { name: "Sentry" }).click();
    await state(page, "Hunt").click();
    await page.keyboard.press("F9");
    await button(page, "Send an event").click();
    await page.getByLabel("Event to send").fill("hit");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await slowly(page.getByText(/^Breakpoint: sentry-\d+ entered “Hunt”/)).toBeVisible();
    await expect(lit("Hunt")).toBeVisible();
    const stoppedAt = await gameClock(game);
    await game.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
    expect(await gameClock(game)).toBe(stoppedAt);
    await button(page, "Detach").click();
    await slowly.poll(() => gameClock(game)).toBeGreaterThan(stoppedAt);
  });

  await test.step("the game's own file opens with no project, on the command line and in the editor", async () => {
    const [download] = await Promise.all([game.waitForEvent("download"), button(game, "Save a recording").click()]);
    const file = join(sortie.home, download.suggestedFilename());
    await download.saveAs(file);
    await game.goto("about:blank");
    expect(sortie.cli("replay", file)).toContain("as recorded");
    await sortie.serve(file);
    await slowly(page.getByRole("timer", { name: "Preview status" })).toContainText("end of the recording");
    await page
      .getByRole("button", { name: /^Watch sentry-/ })
      .first()
      .click();
    await page.getByRole("button", { name: /sees the player/ }).click();
    await expect(page.getByRole("region", { name: "Why not?" })).toContainText("sees the player");
  });
});
