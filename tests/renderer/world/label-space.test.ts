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
