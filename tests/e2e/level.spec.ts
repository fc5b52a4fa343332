import { expect, test } from "./fixtures.ts";
import { button, mouseOver, openFile, pickTool } from "./world-helpers.ts";

const LEVEL = "levels/cave.level.json";
const FORMATION = "formations/formation.formation.json";

async function openLevel(page, sortie, objects = []) {
  const bounds = { min: [-60, -35], max: [60, 35] };
  await sortie.open({ files: { [LEVEL]: { format: "sortie.level", version: 1, name: "Cave", bounds, objects } } });
  await openFile(page, "Cave");
  return {
    mouse: mouseOver(page.getByLabel("Level canvas")),
    async expectSaved(expected, path = LEVEL, field = "objects") {
      await page.keyboard.press("ControlOrMeta+s");
      await expect(() => expect(sortie.readJson(path)[field] ?? []).toEqual(expected)).toPass({ timeout: 15_000 });
    },
  };
}

test("walls, linked waypoints and spawn points are drawn with the mouse", async ({ page, sortie }) => {
  const { mouse, expectSaved } = await openLevel(page, sortie);
  await pickTool(page, "Wall");
  await mouse.drag([-10, -10], [0, 10]);
  await mouse.click([20, 20], [30, 20], [40, 0], [25, 30]);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await mouse.click([25, 30], [20, 20]);
  await mouse.click([40, -20], [50, -20]);
  await page.keyboard.press("Enter");

  await page.keyboard.press("p");
  await mouse.click([-40, 20], [-20, 20], [-30, 0], [-40, 20]);
  await page.keyboard.press("Escape");
  await mouse.rightClick([-25, 10]);

  await pickTool(page, "Spawn point");
  await mouse.drag([-50, -20], [-50, -10]);
  await expectSaved([
    {
      id: "wall-1",
      type: "wall",
      points: [
        [-10, -10],
        [0, -10],
        [0, 10],
        [-10, 10],
      ],
    },
    {
      id: "wall-2",
      type: "wall",
      points: [
        [20, 20],
        [30, 20],
        [25, 30],
      ],
    },
    {
      id: "wall-3",
      type: "wall",
      closed: false,
      points: [
        [40, -20],
        [50, -20],
      ],
    },
    { id: "waypoint-1", type: "waypoint", at: [-40, 20], links: ["waypoint-2"] },
    { id: "waypoint-2", type: "waypoint", at: [-20, 20] },
    { id: "waypoint-3", type: "waypoint", at: [-30, 0], links: ["waypoint-1"] },
    { id: "start-1", type: "start", at: [-50, -20], heading: 90 },
  ]);
});

test("objects are moved, reshaped, copied and deleted, one undo step a gesture", async ({ page, sortie }) => {
  const wall = {
    id: "w",
    type: "wall",
    points: [
      [0, 0],
      [20, 0],
      [20, 20],
      [0, 20],
    ],
  };
  const marker = { id: "m", type: "marker", at: [-20, 0] };
  const { mouse, expectSaved } = await openLevel(page, sortie, [wall, marker]);
  await mouse.click([10, 10]);
  await mouse.drag([20, 20], [30, 25]);
  await mouse.drag([10, 0], [10, -10]);
  await mouse.click([0, 20]);
  await page.keyboard.press("Delete");
  await expectSaved([
    {
      ...wall,
      points: [
        [0, 0],
        [10, -10],
        [20, 0],
        [30, 25],
      ],
    },
    marker,
  ]);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ControlOrMeta+z");
  await expectSaved([wall, marker]);

  await mouse.drag([-30, -20], [30, 30]);
  await mouse.drag([-20, 0], [-25, -5]);
  await page.keyboard.press("ArrowUp");
  await mouse.click([5, 5]);
  await page.keyboard.press("Delete");
  await mouse.click([-25, -4]);
  await page.keyboard.press("ControlOrMeta+d");
  await page.getByLabel("Position x").fill("7");
  await page.getByLabel("Position y").fill("8");
  await expectSaved([
    { ...marker, at: [-25, -4] },
    { id: "marker-1", type: "marker", at: [7, 8] },
  ]);
});

test("a locked layer cannot be selected", async ({ page, sortie }) => {
  const wall = {
    id: "w",
    type: "wall",
    points: [
      [0, 0],
      [20, 0],
      [20, 20],
    ],
  };
  const { mouse, expectSaved } = await openLevel(page, sortie, [wall, { id: "m", type: "marker", at: [-20, 0] }]);
  await button(page, "Layers").click();
  await button(page, "Lock ground").click();
  await mouse.drag([-30, -20], [30, 30]);
  await page.keyboard.press("Delete");
  await expectSaved([wall]);
});

test("the first slot creates its formation in one undo step, and slots are dragged in place", async ({
  page,
  sortie,
}) => {
  const { mouse, expectSaved } = await openLevel(page, sortie);
  await pickTool(page, "Formation slot");
  await mouse.click([30, 30]);
  await page.keyboard.press("ControlOrMeta+z");
  await mouse.click([0, 10], [10, 10]);
  await pickTool(page, "Select");
  await mouse.drag([10, 10], [15, 20]);
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(() => sortie.readJson(LEVEL).objects)
    .toMatchObject([{ type: "formation", formation: "formation" }]);
  const [x, y] = sortie.readJson(LEVEL).objects[0].at;
  await expectSaved(
    [
      { id: "slot-1", at: [0 - x, 10 - y] },
      { id: "slot-2", at: [15 - x, 20 - y] },
    ],
    FORMATION,
    "slots",
  );

  await button(page, "Edit the formation").click();
  await page.getByLabel("Slots", { exact: true }).fill("1");
  await button(page, "Line").click();
  await button(page, "Mirror left and right").click();
  await page.getByLabel("Role").fill("flanker");
  await mouseOver(page.getByLabel("Formation canvas")).drag([5, 0], [6, 3]);
  await button(page, "Fill slot-2 sooner").click();
  await expectSaved(
    [
      { id: "slot-2", at: [6, 3], role: "flanker" },
      { id: "slot-1", at: [-5, 0] },
    ],
    FORMATION,
    "slots",
  );
});

test("a loop with a branch is drawn and reversed, and tiles are painted and erased", async ({ page, sortie }) => {
  const { mouse, expectSaved } = await openLevel(page, sortie);
  await pickTool(page, "Route");
  await mouse.click([-40, -20], [0, -20], [0, 20], [-40, 20], [-40, -20]);
  await mouse.click([0, -20], [-40, 20]);
  await page.keyboard.press("Enter");
  await pickTool(page, "Select");
  await mouse.click([0, 20]);
  await button(page, "Reverse").click();
  await pickTool(page, "Tiles");
  await mouse.drag([31, 1], [39, 1]);
  await mouse.click([35, 1], [31, 3]);
  await expectSaved([
    {
      id: "route-1",
      type: "route",
      looped: true,
      points: [
        [-40, -20],
        [-40, 20],
        [0, 20],
        [0, -20],
      ],
    },
    {
      id: "route-2",
      type: "route",
      branchOf: "route-1",
      points: [
        [-40, 20],
        [0, -20],
      ],
    },
    { id: "tiles-1", type: "tiles", at: [30, 0], rows: ["#....", "##.##"] },
  ]);
});

test("an image to trace over is kept in the level, and a file that is no image is refused", async ({
  page,
  sortie,
}) => {
  await openLevel(page, sortie);
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(page.getByText("notes.png cannot be read as an image")).toBeVisible();
  await chooser.setInputFiles({ name: "map.png", mimeType: "image/png", buffer: await page.screenshot() });
  await page.getByLabel("Opacity").fill("0.8");
  await page.keyboard.press("ControlOrMeta+s");
  await expect
    .poll(() => sortie.readJson(LEVEL).editor?.background)
    .toMatchObject({ image: expect.stringMatching(/^data:image\/webp/), at: [-60, -35], opacity: 0.8 });
});
