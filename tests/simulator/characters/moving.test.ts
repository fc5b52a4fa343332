import { describe, expect, test } from "vitest";
import { document } from "../../schemas/problems.ts";
import { arena, steer } from "../steering/arena.ts";

const player = (x, y, root = steer("wait", { seconds: 99 })) => ({ at: [x, y], root, player: true });
const wall = (...points) => ({ id: `wall ${points}`, type: "wall", closed: false, points });
const gap = (a, [x, y]) => Math.hypot(a.x - x, a.y - y);

describe.each(["walker", "platformer"])("a %s", (kind) => {
  const y = kind === "walker" ? 50 : 0.5;

  test("walks for its time, turns round and walks back", () => {
    const leg = (id) => ({ ...steer("walk", { speed: 3, seconds: 2 }), id });
    const { actors, run } = arena(kind, [
      { at: [50, y], root: steer("sequence", {}, leg("out"), steer("turn"), leg("home")) },
    ]);
    let furthest = 0;
    expect(run(6, () => (furthest = Math.max(furthest, actors[0].x)))).toBe(true);
    expect([furthest, actors[0].x, Math.abs(actors[0].heading)].map(Math.round)).toEqual([56, 50, 180]);
  });

  test("dashes its distance beyond its top speed, and stops dead", () => {
    const { simulation, actors, run } = arena(kind, [
      { at: [50, y], root: steer("dash", { distance: 5, direction: "away" }) },
      player(60, y),
    ]);
    run(0.35);
    expect([actors[0].visited, actors[0].vx]).toEqual([["run", "done"], 0]);
    run(1);
    expect(simulation.game.actors[0].x).toBeCloseTo(45, 6);
  });
});

test("a platformer turns towards a place above it as far as it can", () => {
  const { actors, run } = arena("platformer", [
    { at: [50, 0.5], root: steer("turn", { direction: "towards", target: [45, 9] }) },
  ]);
  expect([run(0.5), actors[0].heading]).toEqual([true, 180]);
});

test.each([
  [{ target: [54, 0.5] }, true, 54],
  [{ target: [90, 0.5] }, false, 50],
  [{ target: [90, 0.5], most: 3 }, true, 53],
])("Jump to %j", (params, succeeds, x) => {
  const { actors, run } = arena("platformer", [{ at: [50, 0.5], root: steer("jump-to", params) }]);
  expect([run(3), actors[0].onGround]).toEqual([succeeds, true]);
  expect(actors[0].x).toBeCloseTo(x, 0);
});

describe("Keep distance", () => {
  function circling(objects, seconds) {
    const { actors, run } = arena(
      "walker",
      [{ at: [62, 50], root: steer("keep-distance", { distance: 5, circling: 3 }) }, player(50, 50)],
      objects,
    );
    const [body] = actors;
    const [bearings, gaps] = [new Set(), []];
    run(5);
    run(seconds, () => {
      bearings.add(Math.floor(Math.atan2(body.y - 50, body.x - 50) / (Math.PI / 4)));
      gaps.push(gap(body, [50, 50]));
    });
    return { body, eighths: bearings.size, error: Math.max(...gaps.map((each) => Math.abs(each - 5))) };
  }

  test("goes all the way round, facing its target", () => {
    const { body, eighths, error } = circling([], 12);
    const off = (Math.atan2(50 - body.y, 50 - body.x) * 180) / Math.PI - body.heading;
    expect([eighths, error < 0.3, Math.cos((off * Math.PI) / 180) > 0.99]).toEqual([8, true, true]);
  });

  test("turns back at a wall", () => {
    const { body, eighths } = circling([wall([49, 30], [49, 70])], 20);
    expect([eighths >= 4 && eighths <= 6, body.metrics.wallHits]).toEqual([true, 0]);
  });

  test("finds a way to one that it cannot see", () => {
    expect(circling([wall([58, 45], [58, 55])], 3).error).toBeLessThan(0.5);
  });
});

describe.each(["walker", "kinematic walker", "drone"])("the level serves a %s", (kind) => {
  const corners = [
    [30, 30],
    [50, 30],
    [50, 50],
    [30, 50],
  ];
  const round = corners.map((at, i) => ({
    id: `w${i}`,
    type: "waypoint",
    at,
    links: [`w${(i + 1) % 4}`],
    ...(i === 2 && { wait: 2, heading: 45 }),
  }));

  test("whose patrol goes round the walls, and waits and looks where a waypoint says", () => {
    const { actors, run } = arena(
      kind,
      [{ at: [28, 28], root: steer("patrol", { speed: 6 }) }],
      [...round, wall([40, 25], [40, 35])],
    );
    const [body] = actors;
    const ticksAt = [0, 0, 0, 0];
    let lookedAt = Number.NaN;
    run(19, () => {
      for (const [i, corner] of corners.entries()) if (gap(body, corner) < 2.2 * body.radius) ticksAt[i]++;
      if (ticksAt[2] === 110) lookedAt = body.heading;
    });
    expect(ticksAt.map((ticks) => (ticks === 0 ? "missed" : ticks < 100 ? "passed" : "waited"))).toEqual([
      "passed",
      "passed",
      "waited",
      "passed",
    ]);
    expect(lookedAt).toBeCloseTo(45, -1);
  });

  test("that holds a slot of a formation which follows the player", () => {
    const slots = [
      [-5, 4],
      [-5, -4],
    ].map((at, i) => ({ id: `s${i}`, at }));
    const more = { "escort.formation.json": document("formation", { anchor: "player", slots }) };
    const leader = player(30, 50, steer("seek", { target: [1e6, 50], speed: 3 }));
    const { actors, run } = arena(kind, [{ at: [15, 50], root: steer("hold-slot"), count: 2 }, leader], [], 1, more);
    run(12);
    const [{ x, y }] = actors.slice(-1);
    expect(slots.map(({ at }, i) => gap(actors[i], [x + at[0], y + at[1]]) < 1)).toEqual([true, true]);
  });
});

test("a platformer patrols between floors", () => {
  const ledge = {
    id: "ledge",
    type: "platform",
    points: [
      [54, 3],
      [62, 3],
    ],
  };
  const stops = [
    [45, 0.5],
    [58, 3.5],
  ].map((at, i) => ({ id: `w${i}`, type: "waypoint", at, wait: 0.5, links: ["w0"] }));
  const { actors, run } = arena("platformer", [{ at: [48, 0.5], root: steer("patrol") }], [ledge, ...stops]);
  const visits = [];
  run(14, () => {
    const at = stops.find((stop) => gap(actors[0], stop.at) < 0.5)?.id;
    if (at && at !== visits.at(-1)) visits.push(at);
  });
  expect(visits.slice(0, 4)).toEqual(["w0", "w1", "w0", "w1"]);
});

test("Pick point finds a flank with a view of the threat", () => {
  const criteria = [{ by: "flank" }, { by: "view", required: true, weight: 0 }, { by: "near", weight: 0.3 }];
  const go = steer("go-to", { target: { expr: "picked()" }, within: 0.3 });
  const { actors, run } = arena(
    "walker",
    [{ at: [42, 50], root: steer("pick-point", { criteria }, go) }, player(50, 50)],
    [wall([44, 51], [70, 51])],
  );
  run(8);
  expect(gap(actors[0], [50, 46])).toBeLessThan(0.5);
});

test.each([
  ["walker", "walk", { direction: "back", seconds: 1 }],
  ["walker", "walk", { direction: "side-left", seconds: 1 }],
  ["walker", "dash", { direction: "back" }],
  ["walker", "dash", { direction: "side-right" }],
  ["platformer", "dash", { direction: "back" }],
])("a %s faces the same way during and after %s %j", (kind, verb, params) => {
  const at = [50, kind === "walker" ? 50 : 0.5];
  const { actors, run } = arena(kind, [
    { at, root: steer("sequence", {}, steer(verb, params), steer("wait", { seconds: 2 })) },
  ]);
  const headings = new Set();
  run(3, () => headings.add(actors[0].heading));
  expect([gap(actors[0], at) > 3, [...headings]]).toEqual([true, [0]]);
});

test.each(["walker", "platformer"])("a %s that is to circle faster than it can still keeps its distance", (kind) => {
  const y = kind === "walker" ? 50 : 0.5;
  const root = steer("keep-distance", { distance: 4, speed: 2, circling: 100 });
  const { actors, run } = arena(kind, [{ at: [60, y], root }, player(50, y)]);
  run(10);
  expect(gap(actors[0], [50, y])).toBeCloseTo(4, 0);
});

test.each([
  ["walk", { direction: "towards", target: [45, 30], speed: 2, seconds: 2 }, 46],
  ["walk", { direction: "away", target: [49, 30], speed: 2, seconds: 2 }, 54],
  ["dash", { target: [52, 9] }, 54],
])("a platformer on the ground loses no speed to a target above it: %s %j", (verb, params, x) => {
  const { actors, run } = arena("platformer", [{ at: [50, 0.5], root: steer(verb, params) }]);
  run(3);
  expect(actors[0].x).toBeCloseTo(x, 0);
});
