import { expect, test } from "vitest";
import { isInPit, platformer, Ways } from "../../../runtime/platformer.ts";
import { block, bodyIn, goTo, mover, pit, plank, play, randomLevel, randomNumbers, worldOf } from "./stage.ts";

const SEEDS = Array.from({ length: 6 * Number(process.env.SORTIE_FUZZ ?? 1) }, (_, i) => i + 1);

function randomScene(seed) {
  const random = randomNumbers(seed);
  const world = worldOf(randomLevel(random));
  const limits = {
    radius: random(0.25, 0.9),
    topSpeed: random(3, 10),
    gravity: random(15, 60),
    jumpHeight: random(1.5, 5),
    acceleration: random(20, 90),
  };
  const bodyAt = ({ x, y }) => Object.assign(world.embody(platformer, { x, y, limits }), { x, y, onGround: true });
  return { random, bodyAt, ways: Ways.of(world.level, limits) };
}

test("the body makes every link of random levels", () => {
  let count = 0;
  for (const seed of SEEDS) {
    const { ways, bodyAt } = randomScene(seed);
    for (const { from, to, leap } of ways.links) {
      const body = bodyAt(from);
      play(body, 10, (controls, tick) => {
        if (tick === 0) controls.leap = leap;
        return (tick > 0 && !body.leap) || isInPit(body);
      });
      expect([isInPit(body), body.onGround, ways.footholds.beside(body)?.index], `seed ${seed}`).toEqual([
        false,
        true,
        to.index,
      ]);
      body.world.remove(body);
      count++;
    }
  }
  expect(count).toBeGreaterThan(40 * SEEDS.length);
});

test("in random levels it arrives wherever there is a way, and never tries for ever", () => {
  const outcomes = { success: 0, failure: 0 };
  for (const seed of SEEDS) {
    const { ways, bodyAt, random } = randomScene(seed);
    const { all } = ways.footholds;
    for (let trip = 0; trip < 15; trip++) {
      const [from, to] = [0, 1].map(() => all[Math.floor(random(0, all.length))]);
      const body = bodyAt(from);
      // One that it cannot stand on may still lie within its own height of one that it can.
      const expected = ways.reachableFrom([from]).has(to) ? "success" : expect.stringMatching(/failure|success/);
      const status = goTo(body, { x: to.x, y: to.y }, { within: 0.05, every: trip % 3 ? 1 : 12 });
      expect([status, isInPit(body)], `seed ${seed}, trip ${trip}`).toEqual([expected, false]);
      outcomes[status]++;
      body.world.remove(body);
    }
  }
  expect(Math.min(outcomes.success, outcomes.failure)).toBeGreaterThan(SEEDS.length);
});

const gap = (width) => [block(0, 0, 10, 5), block(10 + width, 0, 40, 5), pit(10, 0, 10 + width, 2)];

test.each([
  ["a gap within its reach", gap(5), [30, 5], {}, "success"],
  ["a gap beyond it", gap(8), [30, 5], {}, "failure"],
  ["the same gap, if it is faster", gap(8), [30, 5], { topSpeed: 10 }, "success"],
  ["a step under its jump height", [block(0, 0, 40, 5), block(20, 5, 40, 8.2)], [30, 8.2], {}, "success"],
  ["a step over it", [block(0, 0, 40, 5), block(20, 5, 40, 8.5)], [30, 8.5], {}, "failure"],
  ["a drop, with no jump at all", [block(0, 0, 10, 5)], [30, 0], { jumpHeight: 0 }, "success"],
  ["a one-way platform from wall to wall", [plank(0, 40, 5)], [30, 0], { jumpHeight: 0 }, "success"],
  ["a place in the air that a jump touches", [block(0, 0, 40, 5)], [30, 8.5], {}, "success"],
  ["a place in the air above that", [block(0, 0, 40, 5)], [30, 11], {}, "failure"],
  ["a place in a wall", [block(0, 0, 40, 5)], [30, 3], {}, "failure"],
])("%s", (_, objects, [x, y], limits, status) => {
  expect(goTo(bodyIn(objects, [5, 5.5], limits), { x, y })).toBe(status);
});

test("it waits for a goal that is jumping over a pit, and follows it once it has landed", () => {
  const body = bodyIn(gap(5), [3, 5.5]);
  const quarry = body.world.embody(platformer, { x: 12.5, y: 8, team: "player" });
  quarry.vy = -1;
  expect(goTo(body, quarry, { seconds: 1 })).toBe("running");
  Object.assign(quarry, { x: 20, y: 5.5, vy: 0 });
  expect(goTo(body, quarry)).toBe("success");
});

test("the length of a way counts its detours, and is infinite where there is none", () => {
  const body = bodyIn([block(0, 2, 30, 3), block(35, 0, 40, 9)], [5, 0.5]);
  expect(mover.wayLength(body, body, { x: 15, y: 0.5 })).toBeCloseTo(10);
  expect(mover.wayLength(body, body, { x: 5, y: 3.5 })).toBeGreaterThan(52);
  expect(mover.wayLength(body, body, { x: 38, y: 9.5 })).toBe(Infinity);
});
