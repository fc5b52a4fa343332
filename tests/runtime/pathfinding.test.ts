import fc from "fast-check";
import { expect, test } from "vitest";
import { TileDistances } from "../../runtime/navigation.ts";
import { fits } from "../../runtime/toolbox/navigation/space.ts";
import { PathPlan } from "../../runtime/toolbox/pathfinding/path-plan.ts";
import { LevelMap } from "../../runtime/world.ts";

const SIDE = 20;
const mapWith = (objects) => LevelMap.of({ bounds: { min: [0, 0], max: [SIDE, SIDE] }, objects });

function planned(level, from, to, options = {}) {
  const usual = { radius: 0.6, comfort: 1.1, graph: "grid", cellSize: 0.2, algorithm: "a-star", smooth: true };
  const plan = new PathPlan({ level, from, to, ...usual, ...options });
  plan.advance(Infinity);
  return plan;
}

/** The oracle: a flood over a lattice finer than any wall is thick, once it has grown by the radius. */
function hasWay(level, from, to, radius) {
  const STEP = 0.2;
  const cellOf = ({ x, y }) => Math.round(x / STEP) * 1000 + Math.round(y / STEP);
  const seen = new Set([cellOf(from)]);
  for (const cell of seen) {
    if (!fits(level, Math.floor(cell / 1000) * STEP, (cell % 1000) * STEP, radius)) continue;
    if (cell === cellOf(to)) return true;
    for (const by of [1, -1, 1000, -1000]) seen.add(cell + by);
  }
  return false;
}

// Whole numbers make walls that touch, overlap and line up, which is what breaks geometry.
const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 10 }).map((n) => 2 * n),
  fc.integer({ min: -100, max: 2100 }).map((n) => n / 100),
);
const wall = fc.record({
  type: fc.constant("wall"),
  closed: fc.boolean(),
  points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 3 }),
});
const place = fc.record({ x: fc.integer({ min: 2, max: 18 }), y: fc.integer({ min: 2, max: 18 }) });
const MODES = [
  {},
  { hierarchical: true },
  { algorithm: "greedy", smooth: false },
  { graph: "navmesh" },
  { graph: "navmesh", smooth: false },
  { graph: "visibility" },
];

test("among any walls, each graph finds a way exactly when there is room, and keeps clear along it", () => {
  const outcomes = { found: 0, failed: 0 };
  const holds = fc.property(fc.array(wall, { minLength: 3, maxLength: 7 }), place, place, (walls, from, to) => {
    const level = mapWith(walls);
    fc.pre([from, to].every(({ x, y }) => fits(level, x, y, 0.9)) && !level.canSee(from, to));
    // Between these two widths, either answer is right.
    const [must, may] = [hasWay(level, from, to, 0.9), hasWay(level, from, to, 0.45)];
    for (const mode of MODES) {
      const { status, path } = planned(level, from, to, mode);
      if (must === may) expect(status, JSON.stringify(mode)).toBe(must ? "found" : "failed");
      outcomes[status]++;
      for (let at = 0; at + 2 < path.length; at += 2)
        expect(level.walls.isClear(...path.slice(at, at + 4), 0.599), JSON.stringify(mode)).toBe(true);
      if (status === "found") expect([...path.slice(0, 2), ...path.slice(-2)]).toEqual([from.x, from.y, to.x, to.y]);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
  expect(Math.min(outcomes.found, outcomes.failed)).toBeGreaterThan(30);
}, 120_000);

test("a grid with cells far wider than the body never steps through a thin wall", () => {
  const level = mapWith([
    {
      type: "wall",
      points: [
        [10, 0],
        [10, 20],
      ],
    },
  ]);
  expect(planned(level, { x: 9, y: 5 }, { x: 11, y: 5 }, { cellSize: 5 }).fault).toBe(
    "the grid of 5 m cells has no way to its goal for a body that needs a width of 1.2 m",
  );
});

test.each([
  [{ x: 30, y: 5 }, {}, "its goal is outside the level's bounds"],
  [{ x: 12, y: 11 }, {}, "its goal is inside a wall"],
  [{ x: 18, y: 18 }, { graph: "waypoints" }, "the level has no waypoints"],
  [{ x: 18, y: 18 }, { cellSize: 0.01 }, "the level holds 4000000 cells of 0.01 m, and the most is 2000000"],
])("a plan to %j with %j says why it fails", (to, options, fault) => {
  const level = mapWith([
    {
      type: "wall",
      points: [
        [10, 10],
        [15, 10],
        [12, 15],
      ],
    },
  ]);
  expect(planned(level, { x: 2, y: 2 }, to, options).fault).toBe(fault);
});

test("jump point search agrees with relaxing every step, before and after it places landmarks", () => {
  const [COLUMNS, ROWS] = [13, 9];
  const tiles = fc.array(fc.nat(3), { minLength: COLUMNS * ROWS, maxLength: COLUMNS * ROWS });
  const holds = fc.property(tiles, fc.nat(COLUMNS - 1), fc.nat(ROWS - 1), (cells, startX, startY) => {
    const isFree = (x, y) => x >= 0 && x < COLUMNS && cells[y * COLUMNS + x] > 0;
    const best = new Map();
    const waiting = isFree(startX, startY) ? [[startX, startY, 0]] : [];
    for (const [x, y, way] of waiting) {
      if (best.get(y * COLUMNS + x) <= way + 1e-9) continue;
      best.set(y * COLUMNS + x, way);
      for (const dx of [-1, 0, 1])
        for (const dy of [-1, 0, 1])
          if (isFree(x + dx, y) && isFree(x, y + dy) && isFree(x + dx, y + dy))
            waiting.push([x + dx, y + dy, way + Math.hypot(dx, dy)]);
    }
    const distances = new TileDistances(COLUMNS, ROWS, isFree);
    expect(
      cells.map((_, i) => distances.between(startX, startY, i % COLUMNS, Math.floor(i / COLUMNS))?.toFixed(5)),
    ).toEqual(cells.map((_, i) => best.get(i)?.toFixed(5)));
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});
