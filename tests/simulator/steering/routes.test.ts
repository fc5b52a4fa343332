import { describe, expect, test } from "vitest";
import { distance } from "../../../runtime/maths.ts";
import { arena, BODIES, steer } from "./arena.ts";

const PLACES = { A: [30, 50], B: [60, 50], C: [55, 68], D: [45, 50], E: [45, 35] };

/** Runs `root` on a route through the named places, and spells those that the body then passes. */
function follow(kind, letters, options, { root = steer("follow-route"), from = PLACES.A, seconds = 90 } = {}) {
  const { size } = BODIES[kind];
  const at = ([x, y]) => [x * size, y * size];
  const route = { id: "way", type: "route", points: [...letters].map((letter) => at(PLACES[letter])), ...options };
  const { run, actors } = arena(kind, [{ at: at(from), root }], [route]);
  const places = [...new Set(letters)].map((letter) => ({
    letter,
    x: at(PLACES[letter])[0],
    y: at(PLACES[letter])[1],
  }));
  let passed = "";
  const isDone = run(seconds, () => {
    const near = places.find((place) => distance(actors[0], place) < 2.5 * size);
    if (near && !passed.endsWith(near.letter)) passed += near.letter;
  });
  return { passed, isDone, body: actors[0] };
}

describe.each(Object.keys(BODIES))("a %s", (kind) => {
  test.each([
    ["ABA", true],
    ["ABA", false],
    ["ABAB", false],
    ["ADEDA", false],
  ])("follows %s to its end (smooth: %s)", (letters, smooth) => {
    expect(follow(kind, letters, { smooth })).toMatchObject({ passed: letters, isDone: true });
  });

  test("goes back and forth on a loop of two points", () => {
    expect(follow(kind, "AB", { looped: true }).passed).toMatch(/^ABABAB/);
  });

  test.each([true, false])("takes a loop's spur on every lap (smooth: %s)", (smooth) => {
    const { passed } = follow(kind, "ADBDC", { looped: true, smooth }, { seconds: 150 });
    expect(passed.replaceAll("D", "")).toMatch(/^ABCABC/);
  });

  test("that starts nearer to the end of a round trip than to its start still makes the trip", () => {
    expect(follow(kind, "ABCA", { smooth: false }, { from: [30.1, 50.1] }).passed).toBe("ABCA");
  });
});

describe("a car that steers along the route", () => {
  const pedal = (type, expr) => steer(type, { amount: { expr: `clamp(${expr}, 0, 1)` } });
  const pedals = [pedal("press-gas", "safeSpeed - speed"), pedal("press-brake", "speed - safeSpeed")];
  const root = steer("parallel", {}, steer("steer-along-route"), ...pedals);

  test.each(["ABA", "ABAB", "ADEDA"])("drives %s", (letters) => {
    expect(follow("car", letters, { smooth: false }, { root }).passed).toBe(letters);
  });

  test.each([
    ["AB", /^ABABAB/],
    ["ADEDBC", /^ADEDBCADEDBC/],
  ])("counts its laps of the loop %s", (letters, pattern) => {
    const { passed, body } = follow("car", letters, { looped: true, smooth: false }, { root });
    expect(passed).toMatch(pattern);
    expect(body.memory.laps).toBeGreaterThan(1);
  });
});

test("a car does not circle the end of a route that is too near to turn to", () => {
  const points = [
    [200, 200],
    [200, 206],
  ];
  const { run } = arena("car", [{ at: points[0], root: steer("follow-route") }], [{ id: "r", type: "route", points }]);
  expect(run(30)).toBe(true);
});

test("a walker does not spiral into the middle of a small loop", () => {
  const points = [0, 1, 2, 3, 4, 5].map((i) => [50 + 3 * Math.cos(i * 1.05), 50 + 3 * Math.sin(i * 1.05)]);
  const root = steer("follow-route", { lookAhead: 1.5 });
  const route = { id: "r", type: "route", looped: true, points };
  const { run, actors } = arena("kinematic walker", [{ at: points[0], root }], [route]);
  run(20);
  expect(distance(actors[0], { x: 50, y: 50 })).toBeGreaterThan(0.7);
});
