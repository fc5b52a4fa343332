import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceToSegment } from "../../runtime/maths.ts";
import { sampleRoute } from "../../runtime/navigation.ts";
import { LevelMap } from "../../runtime/world.ts";

const wall = (points, closed = false) => ({ id: points.join(), type: "wall", points, closed });
const mapWith = (...objects) => LevelMap.of({ bounds: { min: [0, 0], max: [60, 40] }, objects });
const [WEST, EAST] = [
  { x: 10, y: 10 },
  { x: 50, y: 10 },
];

function pathBetween(map, radius, from, to) {
  const corners = new Float64Array(64);
  const count = map.pathsFor(radius).find(from, to, corners);
  return Array.from({ length: count }, (_, i) => ({ x: corners[2 * i], y: corners[2 * i + 1] }));
}

test("a wall blocks sight, and a path goes round it with room for the body", () => {
  const map = mapWith(
    wall([
      [30, 0],
      [30, 30],
    ]),
  );
  expect(map.canSee(WEST, EAST)).toBe(false);
  const path = [WEST, ...pathBetween(map, 1, WEST, EAST)];
  const legs = path.slice(1).map((to, i) => [path[i].x, path[i].y, to.x, to.y]);
  expect(legs.filter((leg) => !map.walls.isClear(...leg, 0.99))).toEqual([]);
  const shortest = 2 * Math.hypot(20, 20);
  const length = legs.reduce((sum, [ax, ay, bx, by]) => sum + Math.hypot(bx - ax, by - ay), 0);
  expect(length).toBeGreaterThan(shortest);
  expect(length).toBeLessThan(shortest * 1.12);
});

test("a gap lets a small body through, and not a large one", () => {
  const map = mapWith(
    wall([
      [30, 0],
      [30, 18],
    ]),
    wall([
      [30, 22],
      [30, 40],
    ]),
  );
  expect([1, 2.5].map((radius) => pathBetween(map, radius, WEST, EAST).length > 0)).toEqual([true, false]);
});

test("polygons, terrain, tiles and all outside the bounds are solid", () => {
  const tiles = { id: "tiles", type: "tiles", at: [40, 30], size: 2, rows: ["#.", ".."] };
  const map = mapWith(
    wall(
      [
        [10, 20],
        [20, 20],
        [15, 30],
      ],
      true,
    ),
    {
      id: "ground",
      type: "terrain",
      points: [
        [0, 2],
        [60, 8],
      ],
    },
    tiles,
  );
  const solid = [
    [15, 24],
    [30, 4],
    [41, 33],
    [-1, 20],
  ];
  const free = [
    [11, 28],
    [30, 6],
    [41, 31],
    [43, 33],
  ];
  expect([...solid, ...free].filter(([x, y]) => map.isSolid(x, y))).toEqual(solid);
});

test("the wall grid finds the same nearest wall as looking at all of them", () => {
  const point = fc.tuple(fc.integer({ min: -10, max: 70 }), fc.integer({ min: -10, max: 50 }));
  const agrees = (lines, [x, y]) => {
    const { walls } = mapWith(...lines.map((ends) => wall(ends)));
    const contact = {};
    walls.nearest(x + 0.3, y + 0.3, 6, contact);
    const nearest = Math.min(6, ...walls.segments.map((segment) => distanceToSegment(x + 0.3, y + 0.3, ...segment)));
    expect(contact.distance).toBeCloseTo(nearest, 9);
  };
  fc.assert(fc.property(fc.array(fc.tuple(point, point), { maxLength: 12 }), point, agrees), { seed: 1, numRuns: 500 });
});

test("a smooth loop passes through its points and rounds the corners", () => {
  const corners = [
    [20, 0],
    [0, 20],
    [-20, 0],
    [0, -20],
  ];
  const line = sampleRoute(corners, { looped: true });
  expect(line).toEqual(expect.arrayContaining(corners));
  expect(Math.min(...line.map(([x, y]) => Math.hypot(x, y)))).toBeGreaterThan(17);
});
