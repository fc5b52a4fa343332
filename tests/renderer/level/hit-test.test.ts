import { expect, test } from "vitest";
import { boxAround, cornersOf } from "../../../renderer/model/world/canvas/geometry.ts";
import { pointOutline } from "../../../renderer/model/world/objects/shapes.ts";
import { itemAt, itemsIn } from "../../../renderer/views/level/board/hit-test.ts";

const square = (id, half) => ({
  id,
  outline: { points: cornersOf(boxAround([[0, 0]], half)), closed: true, filled: true },
});
const items = [
  { id: "waypoint", outline: pointOutline([0, 0]) },
  square("room", 10),
  square("cave", 50),
  {
    id: "road",
    reach: 4,
    outline: {
      points: [
        [60, 0],
        [90, 0],
      ],
      closed: false,
      filled: false,
    },
  },
];
const hit = (place, px = 0.1) => itemAt(items, place, px)?.id;

test("nothing is out of reach under something larger", () => {
  expect([hit([0.5, 0]), hit([5, 5]), hit([30, 30]), hit([55, 55])]).toEqual(["waypoint", "room", "cave", undefined]);
});

test("the tolerance is in pixels", () => {
  expect([hit([3, 0], 0.1), hit([3, 0], 0.5)]).toEqual(["room", "waypoint"]);
});

test("a road is hit across its width", () => {
  expect([hit([70, 3.5]), hit([70, 5])]).toEqual(["road", undefined]);
});

test("a box takes only what lies wholly inside it", () => {
  expect(itemsIn(items, { min: [-20, -20], max: [70, 20] }).map((item) => item.id)).toEqual(["waypoint", "room"]);
});
