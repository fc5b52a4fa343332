import { describe, expect, test } from "vitest";
import { distance, wrapDegrees } from "../../../runtime/maths.ts";
import { arena, BODIES, steer } from "./arena.ts";

const CUP = [
  [40, 60],
  [62, 60],
  [62, 40],
  [40, 40],
  [40, 42],
  [60, 42],
  [60, 58],
  [40, 58],
];

describe.each(Object.entries(BODIES))("a %s, with the nodes' defaults,", (kind, { size }) => {
  const at = (x, y) => [x * size, y * size];
  const wall = (points) => ({ id: "wall", type: "wall", points: points.map(([x, y]) => at(x, y)) });
  const bruises = ({ metrics }) => metrics.wallHits + (metrics.crashes ?? 0);

  test.each([
    ["ahead", 70, 50],
    ["behind", 30, 52],
    ["inside its turning circle", 50, 51.5],
    ["straight above", 50, 65],
  ])("arrives at a place %s", (_, x, y) => {
    const { run, actors } = arena(kind, [{ at: at(50, 50), root: steer("arrive", { target: at(x, y) }) }]);
    expect(run(45)).toBe(true);
    expect(distance(actors[0], { x: x * size, y: y * size })).toBeLessThan(kind === "plane" ? 8 : 1.1);
  });

  test("follows a route to its end", () => {
    const route = { id: "way", type: "route", points: [at(30, 50), at(50, 50), at(60, 55)] };
    const { run, actors } = arena(kind, [{ at: at(32, 47), root: steer("follow-route") }], [route]);
    expect(run(20)).toBe(true);
    expect(distance(actors[0], { x: 60 * size, y: 55 * size })).toBeLessThan(3.5 * actors[0].radius);
  });

  test.each([
    ["left", 53, 1],
    ["right", 47, -1],
  ])("passes a wall on the %s when its goal lies that way", (_, y, side) => {
    const root = steer("blend", {}, steer("seek", { target: at(70, y), within: size }), steer("avoid-walls"));
    const block = wall([
      [49, 45],
      [51, 45],
      [51, 55],
      [49, 55],
    ]);
    const { run, actors } = arena(kind, [{ at: at(25, 50), root }], [block]);
    let passedAt = 0;
    const note = () => {
      if (actors[0].x < 50 * size) passedAt = actors[0].y;
    };
    expect(run(30, note)).toBe(true);
    expect(Math.sign(passedAt - 50 * size)).toBe(side);
    expect(bruises(actors[0])).toBe(0);
  });

  test.skipIf(kind === "plane")("gets out of a deep cup", () => {
    const root = steer("blend", {}, steer("avoid-walls"), steer("arrive", { target: at(75, 50) }));
    const { run, actors } = arena(kind, [{ at: at(42, 50), root }], [wall(CUP)]);
    expect(run(40)).toBe(true);
    expect(bruises(actors[0])).toBe(0);
  });

  test("passes another that comes head on", () => {
    const crossing = (x) =>
      steer("blend", {}, steer("seek", { target: at(x, 50), within: size }), steer("avoid-agents"));
    const { run, actors } = arena(kind, [
      { at: at(35, 50), root: crossing(65) },
      { at: at(65, 50), heading: 180, root: crossing(35) },
    ]);
    let nearest = Infinity;
    expect(run(20, () => (nearest = Math.min(nearest, distance(actors[0], actors[1]))))).toBe(true);
    expect(nearest).toBeGreaterThan(2 * actors[0].radius);
  });
});

describe.each(["walker", "kinematic walker", "drone"])("%ss", (kind) => {
  test("face one way while they go another", () => {
    const root = steer("blend", {}, steer("seek", { target: [90, 50] }), steer("face", { target: [10, 50] }));
    const { run, actors } = arena(kind, [{ at: [50, 50], root }]);
    run(2);
    expect(actors[0].vx).toBeGreaterThan(5);
    expect(Math.abs(wrapDegrees(actors[0].heading - 180))).toBeLessThan(1);
  });

  test("form a flock from two streams", () => {
    const { size } = BODIES[kind];
    const { run, actors } = arena(kind, [
      { at: [48 * size, 50 * size], heading: 20, count: 4, root: steer("flock") },
      { at: [53 * size, 47 * size], heading: 100, count: 4, root: steer("flock") },
    ]);
    run(5);
    for (const { heading } of actors) expect(Math.abs(wrapDegrees(heading - actors[0].heading))).toBeLessThan(40);
  });
});

test.each(["blend", "steer-priority"])("under a %s, walkers pass in a corridor and touch nothing", (type) => {
  const walker = (x, y, to) => ({
    at: [x, y],
    root: steer(type, {}, steer("avoid-walls"), steer("avoid-agents"), steer("seek", { target: [to, y], within: 2 })),
  });
  const side = (y) => ({
    id: `side-${y}`,
    type: "wall",
    points: [
      [5, y],
      [95, y],
      [95, y + 1],
      [5, y + 1],
    ],
  });
  const walkers = [walker(40, 49.5, 70), walker(37, 50.5, 65), walker(60, 50, 30), walker(63, 50.6, 35)];
  const { run, actors } = arena("walker", walkers, [side(47), side(52)]);
  expect(run(12)).toBe(true);
  expect(actors.map(({ metrics }) => metrics.collisions + metrics.wallHits)).toEqual([0, 0, 0, 0]);
});

describe.each(["walker", "kinematic walker"])("three of a solid %s, sent to one point,", (kind) => {
  test.each(["arrive", "go-to"])("all succeed at %s without pushing on", (type) => {
    const root = steer(type, { target: [50, 50], within: 2 });
    const starts = [
      [60, 50],
      [45, 58.66],
      [45, 41.34],
    ];
    const { run, actors } = arena(
      kind,
      starts.map((at) => ({ at, root })),
    );
    expect(run(6)).toBe(true);
    for (const actor of actors) expect(distance(actor, { x: 50, y: 50 })).toBeLessThan(2);
  });
});
