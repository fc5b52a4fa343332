import { expect, test } from "vitest";
import { Simulation } from "../../../simulator/index.ts";
import { arena, arenaProject, BODIES, steer } from "./arena.ts";

const scaled = (points, size) => points.map((point) => point.map((value) => value * size));
const zigzag = (size = 1) => [
  {
    id: "a",
    type: "wall",
    points: scaled(
      [
        [35, 0],
        [35, 60],
      ],
      size,
    ),
  },
  {
    id: "b",
    type: "wall",
    points: scaled(
      [
        [65, 40],
        [65, 100],
      ],
      size,
    ),
  },
];
const cases = ["walker", "kinematic walker", "drone", "car"].flatMap((kind) =>
  ["grid", "navmesh", "visibility"].map((graph) => [kind, graph]),
);

test.each(cases)("a %s gets round thin walls over the %s, and stops at its goal", (kind, graph) => {
  const { size } = BODIES[kind];
  const [at, target] = scaled(
    [
      [15, 20],
      [85, 80],
    ],
    size,
  );
  const root = steer("go-to", { target, graph, within: size, ...(graph === "grid" && { cellSize: size }) });
  const { run, actors } = arena(kind, [{ at, heading: 90, root }], zigzag(size));
  expect(run(70)).toBe(true);
  expect(Math.hypot(actors[0].x - target[0], actors[0].y - target[1])).toBeLessThanOrEqual(size);
  expect(actors[0].metrics.wallHits).toBe(0);
});

test("under a Blend, two pass each other on the same path", () => {
  const walker = (at, target) => ({ at, root: steer("blend", {}, steer("go-to", { target }), steer("avoid-agents")) });
  const { run, actors } = arena("walker", [walker([15, 20], [85, 80]), walker([85, 80], [15, 20])], zigzag());
  expect(run(40)).toBe(true);
  expect(actors.map(({ metrics }) => metrics.collisions + metrics.wallHits)).toEqual([0, 0]);
});

test("it catches up with a goal that moves, even on a budget", () => {
  const quarry = { at: [50, 20], player: true, root: steer("go-to", { target: [85, 80], speed: 4 }) };
  const { run, actors } = arena(
    "walker",
    [quarry, { at: [15, 20], root: steer("go-to", { budget: 300, within: 2 }) }],
    zigzag(),
  );
  expect(run(60)).toBe(true);
  expect(actors[1].metrics.searches).toBeGreaterThan(2);
  expect(Math.hypot(actors[1].x - 85, actors[1].y - 80)).toBeLessThan(3.5);
});

test("carried behind a wall, it plans again", () => {
  const { run, actors } = arena("walker", [{ at: [50, 20], root: steer("go-to", { target: [85, 80] }) }], zigzag());
  run(1);
  actors[0].x = 20;
  expect(run(40)).toBe(true);
  expect(actors[0].metrics).toMatchObject({ searches: 2, wallHits: 0 });
});

test.each([false, true])(
  "a snapshot in mid-search gives the same run and overlay (hierarchical: %s)",
  (hierarchical) => {
    const door = {
      id: "door",
      type: "door",
      open: true,
      shutsAt: 3,
      points: [
        [35, 60],
        [35, 80],
      ],
    };
    const root = steer("go-to", { target: [85, 80], cellSize: 2, budget: 15, hierarchical });
    const project = arenaProject("walker", [{ at: [15, 20], root }], [...zigzag(), door]);
    const stepped = (simulation, ticks) => {
      simulation.watch("a0");
      for (let tick = 0; tick < ticks; tick++) simulation.step();
      return [simulation.checksum(), simulation.inspect().working];
    };
    const first = new Simulation(project);
    const [, [shown]] = stepped(first, 10);
    expect(shown.rows.slice(0, 2)).toMatchObject([{ value: "searching" }, { value: 150 }]);
    const snapshot = first.snapshot();
    const end = stepped(first, 400);
    expect(end[1][0].rows[2]).toEqual({ label: "Plan 2", value: "a door or a wall changed" });
    for (const simulation of [first, new Simulation(project)]) {
      simulation.restore(snapshot);
      expect(stepped(simulation, 400)).toEqual(end);
    }
  },
);
