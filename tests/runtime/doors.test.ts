import { expect, test } from "vitest";
import { World } from "../../runtime/world.ts";

test("a game opens and shuts a door by its name", () => {
  const door = {
    id: "door-1",
    name: "Gate",
    type: "door",
    points: [
      [5, 0],
      [5, 10],
    ],
  };
  const world = new World({
    format: "sortie.level",
    version: 1,
    bounds: { min: [0, 0], max: [10, 10] },
    objects: [door],
  });
  const seesThrough = (isOpen) => {
    world.setDoor("Gate", isOpen);
    return world.level.canSee({ x: 1, y: 5 }, { x: 9, y: 5 });
  };
  expect([false, true, false].map(seesThrough)).toEqual([false, true, false]);
  expect(() => world.setDoor("Hatch", true)).toThrow('The level has no door "Hatch".');
});
