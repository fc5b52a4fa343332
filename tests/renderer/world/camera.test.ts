import { expect, test } from "vitest";
import { fitTo, panBy, roundStep, toScreen, toWorld, zoomAt } from "../../../renderer/model/world/canvas/camera.ts";

const camera = { centre: [10, 20], scale: 4, width: 800, height: 600 };

test("y is up in the world and down on the screen", () => {
  expect(toScreen(camera, [15, 30])).toEqual([420, 260]);
  expect(toWorld(camera, [420, 260])).toEqual([15, 30]);
});

test("a pan carries the world along with the pointer", () => {
  expect(toScreen(panBy(camera, [40, -8]), [15, 30])).toEqual([460, 252]);
});

test.each([2, 0.3, 1e9, 1e-9])("zooming by %d keeps what is under the pointer", (factor) => {
  const zoomed = zoomAt(camera, [100, 50], factor);
  const [x, y] = toWorld(zoomed, [100, 50]);
  expect(Math.sign(zoomed.scale - camera.scale)).toBe(Math.sign(factor - 1));
  expect(x).toBeCloseTo(-65);
  expect(y).toBeCloseTo(82.5);
});

test("a fitted box touches the padding on its tighter axis", () => {
  const fitted = fitTo(camera, { min: [0, 0], max: [100, 10] }, 50);
  expect(toScreen(fitted, [0, 5])).toEqual([50, 300]);
  expect(toScreen(fitted, [100, 5])).toEqual([750, 300]);
});

test("a box or a canvas with no size still gives a usable scale", () => {
  expect(fitTo(camera, { min: [3, 3], max: [3, 3] }, 50).scale).toBe(400);
  expect(fitTo({ ...camera, width: 0, height: 0 }, { min: [0, 0], max: [9, 9] }, 50).scale).toBeGreaterThan(0);
});

test("rulers count in ones, twos and fives", () => {
  expect([4, 6, 12, 30, 50].map((pixels) => roundStep(camera, pixels))).toEqual([1, 2, 5, 10, 20]);
});
