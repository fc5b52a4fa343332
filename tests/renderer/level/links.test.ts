import { expect, test } from "vitest";
import { addCopies, changeLink, removeObjects } from "../../../renderer/model/level/edits.ts";

const waypoint = (id, ...links) => ({ id, type: "waypoint", at: [0, 0], links });

test("a link's direction and cost are kept at the end that it leaves, and follow copies and removals", () => {
  const level = { objects: [waypoint("a", "b"), waypoint("b", "a")] };
  const links = () => level.objects.map((object) => object.links);
  changeLink(level, "b", "a", true, 2);
  expect(links()).toEqual([[], [{ to: "a", oneWay: true, cost: 2 }]]);
  const [copyOfA] = addCopies(level, [...level.objects], [1, 1]);
  removeObjects(level, ["a"]);
  expect(links()).toEqual([[], [], [{ to: copyOfA, oneWay: true, cost: 2 }]]);
  changeLink(level, level.objects[2].id, copyOfA, false, 1);
  expect(links()[2]).toEqual([copyOfA]);
});
