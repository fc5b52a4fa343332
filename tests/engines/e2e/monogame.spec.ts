import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "../../e2e/fixtures.ts";
import { button } from "../../e2e/graph-steps.ts";
import { opened } from "../../recorder/flown.ts";
import { buildHeist, HEIST_TOOLS, Heist } from "./heist.ts";
import { canRun } from "./needs.ts";
import { lit, rewindTo, selectIsSure, suspicionThatFellShort } from "./steps.ts";

const test = base.extend<{ game: Heist }>({
  // After `sortie`, so that it ends before its folder goes.
  game: async ({ sortie: _ }, use) => {
    const game = new Heist();
    await use(game);
    await game.stop();
  },
});

test.skip(!canRun("csharp", HEIST_TOOLS));
test.beforeAll(() => void buildHeist());

// Nothing here races the game: while the thief stays hidden, the guards walk their rounds for ever.
test("the editor attaches to the MonoGame sample, changes a guard, rewinds, and says why not", async ({
  page,
  sortie,
  game,
}) => {
  const status = page.getByRole("timer", { name: "Game status" });
  const untilGuard = (does) => expect.poll(() => game.logOf("guard-2")).toContainEqual(expect.objectContaining(does));

  await sortie.open({ sample: "stealth", workspace: "Watch" });
  await button(page, "Attach to a game").click();
  // Any free port, since a real editor may have the usual one.
  await page.getByLabel("Port", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  const address = page.getByRole("status", { name: "Address" });
  await expect(address).not.toHaveText(/:7821$/);
  const token = await page.getByRole("status", { name: "Token" }).textContent();
  await game.start(sortie.home, "--token", token, "--port", new URL(await address.textContent()).port);

  await test.step("a state lights up", async () => {
    await expect(page.getByRole("status", { name: "Link" })).toHaveText("Attached to a game");
    await page.getByRole("table", { name: "Agents" }).getByRole("button", { name: "guard-2" }).click();
    await expect(lit(page, "Round")).toBeVisible();
    await untilGuard({ state: "Round", speed: 1.8 });
  });

  await test.step("an edit to a value makes the guard walk faster", async () => {
    await button(page, /^walkSpeed/).click();
    await page.getByLabel("Starts as", { exact: true }).fill("3.5");
    await page.keyboard.press("Enter");
    await untilGuard({ state: "Round", speed: 3.5 });
  });

  await test.step("so do edits to its agent type and the level", async () => {
    const type = "agents/guard.agent.json";
    sortie.write(type, { ...sortie.readJson(type), limits: { topSpeed: 2.6 } });
    await untilGuard({ state: "Round", speed: 2.6 });
    // Without its screen, the thief stands in plain sight.
    const level = sortie.readJson("levels/manor.level.json");
    const objects = level.objects.filter(({ id }) => id !== "west-screen");
    sortie.write("levels/manor.level.json", { ...level, objects });
    await untilGuard({ state: "Shout" });
    // The guard's target, by the name that the game gives it.
    await expect(page.getByText("Thief", { exact: true }).first()).toBeVisible();
  });

  await test.step("rewound to before the alarm, it gives the suspicion that the game logged then", async () => {
    const { seconds, suspicion } = game.logOf("guard-2").find((entry) => entry.state === "Glimpse");
    await rewindTo(page, seconds);
    await expect(status).toContainText("Rewound to");
    await expect(lit(page, "Glimpse")).toBeVisible();
    await selectIsSure(page);
    await expect.poll(() => suspicionThatFellShort(page)).toBeCloseTo(suspicion, 0);
    await button(page, "Live").click();
    await expect(status).toContainText("Playing");
  });

  await test.step("a key writes a recording, which replays as it ran", async () => {
    game.xdotool("key", "F5");
    const saved = () => game.lines.find((line) => line.startsWith("Saved "))?.slice("Saved ".length);
    await expect.poll(saved).toBeDefined();
    const file = join(sortie.home, saved());
    expect(sortie.cli("replay", file)).toContain("of 3 agents, as recorded");
    const run = opened(readFileSync(file));
    run.seek(1);
    expect(run.playhead.scene.level.name).toBe("manor");
  });
});
