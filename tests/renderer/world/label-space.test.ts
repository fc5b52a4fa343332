import { expect, test } from "vitest";
import { LabelSpace } from "../../../renderer/model/world/canvas/label-space.ts";

test("a label moves just clear of a name tag, and is left out where there is no room", () => {
  const space = new LabelSpace();
  space.claim([100, 100], [40, 9]);
  expect(space.claimNear([200, 100], [20, 6])).toBe(0);
  expect(space.claimNear([110, 96], [20, 6])).toBe(-12);
  space.claim([400, 100], [50, 80]);
  expect(space.claimNear([400, 100], [20, 6])).toBeUndefined();
});

test("labels round a huddle of bodies, at the screen's edge, cover no body and no other label", () => {
  const space = new LabelSpace({ width: 600, height: 300 });
  const bodies = [0, 1, 2, 3, 4].map((n) => ({ at: [60 + 25 * n, 15 + 9 * n], half: [12, 12] }));
  for (const { at, half } of bodies) space.reserve(at, half);
  const labels = bodies.map(({ at }) => ({ at: space.claimAround(at, 12, [45, 11]).at, half: [45, 11] }));
  const overlap = (a, b) => [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < a.half[axis] + b.half[axis]);
  for (const label of labels) {
    expect([...bodies, ...labels].filter((other) => other !== label && overlap(label, other))).toEqual([]);
    expect(Math.min(label.at[0] - 45, label.at[1] - 11)).toBeGreaterThanOrEqual(0);
  }
});

test("a label keeps its seat while that is free", () => {
  expect(new LabelSpace().claimAround([100, 100], 10, [40, 10], 5).index).toBe(5);
});
