import { expect, test } from "./fixtures.ts";
import { agentNow, button, mouseOver, openFile, pickTool } from "./world-helpers.ts";

const files = {
  "behaviours/enemy.behaviour.json": {
    format: "sortie.behaviour",
    version: 1,
    body: "drone",
    root: { id: "hold", type: "hold-slot" },
  },
  "scenarios/main.scenario.json": {
    format: "sortie.scenario",
    version: 1,
    level: "cave",
    agents: [{ id: "enemy", agentType: "enemy", count: 3 }],
  },
};

test("drones take the slots of a formation drawn with the mouse", async ({ page, sortie }) => {
  const slots = [
    [0, 20],
    [-15, 10],
    [15, -10],
  ];
  await sortie.open({ files });
  await openFile(page, "Cave");
  await pickTool(page, "Formation slot");
  await mouseOver(page.getByLabel("Level canvas")).click(...slots);
  await button(page, "Play").click();
  for (const [index, [x, y]] of slots.entries()) {
    await expect
      .poll(() => agentNow(page, `enemy-${index + 1}`), { timeout: 60_000 })
      .toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  }
});
