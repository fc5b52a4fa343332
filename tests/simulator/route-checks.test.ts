import { expect, test } from "vitest";
import { behaviour, wait } from "../runtime/builders.ts";
import { problemsIn } from "../schemas/problems.ts";
import { worldFiles } from "./world.ts";

const problemsWith = (...objects) => problemsIn(worldFiles({ behaviour: behaviour(wait("root")), objects }));
const pointsOf = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const shape = (type, text, more = {}) => ({ id: type, type, points: pointsOf(text), ...more });
const rock = shape("wall", "28,18 32,18 32,22 28,22");

test.each([
  ["across a wall", shape("route", "10,20 50,20"), "goes through a wall at (28, 20)"],
  ["inside a wall", shape("route", "29,20 31,20"), "goes through a wall at (29, 20)"],
  [
    "whose closing stretch crosses a wall",
    shape("route", "10,20 30,35 50,20", { looped: true, smooth: false }),
    "goes through a wall at (32, 20)",
  ],
  ["out of bounds", shape("route", "10,30 70,30"), "leaves the level's bounds at (60, 30)"],
  ["with no room beside a wall", shape("route", "11,20 51,20", { width: 3 }), "goes through a wall at (27, 20)"],
])("a route %s", (_, route, fault) => {
  expect(problemsWith(rock, route)).toEqual([`warning: The route "route" ${fault}.`]);
});

test("a route may pass a door, and a road an obstacle", () => {
  expect(problemsWith(shape("door", "30,10 30,30"), shape("route", "10,20 50,20"))).toEqual([]);
  expect(problemsWith(rock, shape("route", "10,20 50,20", { width: 12 }))).toEqual([]);
});

test("a control point or a checkpoint out of its route's reach", () => {
  const road = shape("route", "10,10 50,10", { width: 6 });
  const point = (type, y) => ({ id: "p", type, at: [30, y] });
  expect(problemsWith(road, point("control-point", 20))).toEqual([]);
  expect(problemsWith(road, point("control-point", 25))).toEqual([
    'warning: The control point "p" is 12.0 m from the route "route", beyond its radius of 8 m, so no car on the route passes it.',
  ]);
  expect(problemsWith(road, point("checkpoint", 25))).toEqual([
    'warning: The checkpoint "p" is 15.0 m from the route "route", beyond its radius of 10 m, so it does not count.',
  ]);
});
