import { expect, test } from "vitest";
import {
  addCopies,
  addObject,
  moveObjects,
  removeObjects,
  reverseRoute,
  setLink,
} from "../../../renderer/model/level/edits.ts";
import { isSolid, withTile } from "../../../renderer/model/level/tiles.ts";
import { linksOf, shapesOf } from "../../../renderer/model/world/objects/shapes.ts";
import { blankDocument } from "../../../schemas/templates.ts";

const levelOf = (...objects) => ({ ...blankDocument("level"), objects });
const waypoint = (id, ...links) => ({ id, type: "waypoint", at: [0, 0], links });
const links = (level) => linksOf(shapesOf(structuredClone(level))).map((link) => link.ids.toSorted().join(" "));

test("adding an object opens its layer and no other", () => {
  const level = { ...levelOf(), editor: { hidden: ["ground", "units"], locked: ["units"] } };
  expect(addObject(level, "start", { at: [1, 2] })).toBe("start-1");
  expect(level.editor).toEqual({ hidden: ["ground"], locked: [] });
});

test("a move leaves no float noise, and only moves what is named", () => {
  const level = levelOf(
    {
      id: "w",
      type: "wall",
      points: [
        [0.1, 0],
        [1, 1],
      ],
    },
    waypoint("a"),
  );
  moveObjects(level, ["w"], [0.2, -1]);
  expect(level.objects).toEqual([
    {
      id: "w",
      type: "wall",
      points: [
        [0.3, -1],
        [1.2, 0],
      ],
    },
    waypoint("a"),
  ]);
});

test("a link is one link, whichever end lists it", () => {
  const level = levelOf(waypoint("a", "b"), waypoint("b", "a"), waypoint("c"));
  setLink(level, "c", "b", true);
  setLink(level, "b", "c", true);
  setLink(level, "c", "c", true);
  expect(links(level)).toEqual(["a b", "b c"]);
  setLink(level, "a", "b", false);
  setLink(level, "b", "c", false);
  expect(links(level)).toEqual([]);
});

test("deleting leaves nothing pointing at what is gone", () => {
  const route = (id, more) => ({
    id,
    type: "route",
    points: [
      [0, 0],
      [1, 1],
    ],
    ...more,
  });
  const level = levelOf(waypoint("a", "b"), waypoint("b"), route("main"), route("side", { branchOf: "main" }));
  removeObjects(level, ["b", "main"]);
  expect(level.objects).toEqual([waypoint("a"), route("side")]);
});

test("copies link to each other, keep outer links, and share nothing with the originals", () => {
  const level = levelOf({ ...waypoint("a", "b", "c"), name: "Gate" }, waypoint("b"), waypoint("c"));
  const before = structuredClone(level.objects);
  expect(addCopies(level, level.objects.slice(0, 2), [5, 0])).toEqual(["waypoint-1", "waypoint-2"]);
  expect(level.objects[3]).toMatchObject({ name: "Gate 2", at: [5, 0], links: ["waypoint-2", "c"] });
  expect(level.objects.slice(0, 3)).toEqual(before);
});

test("a copy in another level drops links that would dangle", () => {
  const level = levelOf();
  addCopies(level, [waypoint("a", "b")], [0, 0]);
  expect(level.objects).toEqual([waypoint("waypoint-1")]);
});

test("a reversed loop keeps its start, and its branches turn with it", () => {
  const [a, b, c] = [
    [0, 0],
    [9, 0],
    [9, 9],
  ];
  const level = levelOf(
    { id: "main", type: "route", looped: true, points: [a, b, c] },
    { id: "side", type: "route", branchOf: "main", points: [a, c] },
  );
  reverseRoute(level, "main");
  expect(level.objects.map((route) => route.points)).toEqual([
    [a, c, b],
    [c, a],
  ]);
});

test("a grid of tiles grows in any direction, and its tiles stay where they were", () => {
  const grid = withTile(withTile({ at: [0, 0], size: 2, rows: ["#"] }, [-3, -1], true), [3, 3], true);
  expect(grid).toEqual({ at: [-4, -2], size: 2, rows: ["...#", "..#.", "#..."] });
  expect(isSolid(grid, [1, 1])).toBe(true);
  expect(withTile(grid, [1, 1], false).rows).toEqual(["...#", "....", "#..."]);
  expect(withTile(grid, [50, 50], false)).toBe(grid);
  expect(withTile(grid, [1e6, 1e6], true)).toBe(grid);
});
