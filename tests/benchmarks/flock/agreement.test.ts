import { expect, test } from "vitest";
import { hand } from "./hand.ts";
import { sortie } from "./sortie.ts";

test("the flock node flies the same paths as the formula written by hand", () => {
  const [expected, actual] = [hand, sortie].map((create) => {
    const flock = create(200);
    for (let tick = 0; tick < 30; tick++) flock.tick();
    return flock.birds();
  });
  const gaps = actual.map(({ x, y }, i) => Math.hypot(x - expected[i].x, y - expected[i].y));
  expect(Math.max(...gaps)).toBeLessThan(1e-6);
});
