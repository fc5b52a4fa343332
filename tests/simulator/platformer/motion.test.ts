import { describe, expect, test } from "vitest";
import { Terrain } from "../../../runtime/bodies/platformer/terrain.ts";
import { isInPit, platformer } from "../../../runtime/platformer.ts";
import {
  block,
  bodyIn,
  hold,
  mover,
  pit,
  plank,
  play,
  randomLevel,
  randomNumbers,
  rock,
  thinWall,
  worldOf,
} from "./stage.ts";

const highest = (trail) => Math.max(...trail.map(({ y }) => y));
const sense = (body, name) => platformer.senses[name].read(body);

describe("on foot", () => {
  test.each([
    ["on the line of a floor", [block(0, 0, 10, 2)], 2],
    ["a little inside a floor", [block(0, 0, 10, 2)], 1.8],
    ["on the line of a one-way platform", [plank(0, 10, 2)], 2],
    ["high above a floor", [block(0, 0, 10, 2)], 15],
  ])("placed %s, it comes to stand on it", (_, objects, y) => {
    const body = bodyIn(objects, [5, y]);
    play(body, 1);
    expect([body.x, body.y, body.onGround]).toEqual([5, expect.closeTo(2.5), true]);
  });

  test("it keeps its feet on a hill, up and down, and stands still on the slope", () => {
    const body = bodyIn([rock([5, 0], [9, 4], [11, 4], [15, 0])], [2, 0.5]);
    const trail = play(body, 2.5, hold({ vx: 7 }));
    expect(trail.every(({ onGround }) => onGround)).toBe(true);
    expect([highest(trail), body.y]).toEqual([expect.closeTo(4.5), expect.closeTo(0.5)]);
    const resting = bodyIn([rock([5, 0], [9, 4], [15, 0])], [7, 4]);
    play(resting, 3);
    expect(resting.x).toBe(7);
  });

  test("it cannot climb a steep face even by jumping, and slides off it", () => {
    const body = bodyIn([rock([10, 0], [14, 12], [18, 0])], [8, 0.5]);
    const trail = play(body, 5, (controls, tick) => void Object.assign(controls, { vx: 7, jump: tick % 30 < 28 }));
    expect(highest(trail)).toBeLessThan(4);
    play(body, 1);
    expect(body.y).toBeCloseTo(0.5);
  });

  test("it does not catch on the seams of tiles", () => {
    const body = bodyIn([{ id: "t", type: "tiles", at: [0, 0], size: 0.7, rows: ["#".repeat(50)] }], [2, 1.2]);
    play(body, 0.5, hold({ vx: 7 }));
    const { x } = body;
    play(body, 3, hold({ vx: 7 }));
    expect(body.x - x).toBeCloseTo(21);
  });

  test("a dash starts at once and beyond its top speed, and no speed takes it through a thin wall", () => {
    const body = bodyIn([thinWall([20, 0], [20, 9])], [2, 0.5]);
    play(body, 0.1, () => mover.moveAt(body, { x: 30, y: 0 }, true));
    expect(body.x).toBeCloseTo(5);
    play(body, 0.1, () => mover.moveAt(body, { x: 1e5, y: 0 }, true));
    expect(body.x).toBeCloseTo(19.5);
  });

  test("random keys and blows never put it in a wall", () => {
    for (let seed = 1; seed <= 15; seed++) {
      const random = randomNumbers(seed);
      const limits = { radius: random(0.2, 1), gravity: seed % 5 ? 40 : 0 };
      const body = worldOf(randomLevel(random)).embody(platformer, { x: 20, y: 18.5, limits });
      const terrain = Terrain.of(body.world.level);
      let keys = {};
      play(body, 30, (controls, tick) => {
        if (tick % 20 === 0)
          keys = { vx: random(-9, 9), vy: random(-9, 9), jump: random(0, 2) > 1, drop: random(0, 4) < 1 };
        if (tick % 200 === 0) mover.knockBack(body, { x: random(-90, 90), y: random(-90, 90) });
        Object.assign(controls, keys);
        if (terrain.overlaps(body) || body.world.level.isSolid(body.x, body.y))
          expect.fail(`seed ${seed}, tick ${tick}`);
      });
    }
  });
});

describe("the jump button", () => {
  test.each([1 / 30, 1 / 60, 1 / 144])("held, it gives one jump of the full height, with steps of %f s", (dt) => {
    const trail = play(bodyIn([], [5, 0.5]), 2, hold({ jump: true }), dt);
    expect(highest(trail)).toBeCloseTo(3.9, 1);
    expect(trail.slice(trail.length / 2).every(({ onGround }) => onGround)).toBe(true);
  });

  test("tapped, it gives a low jump", () => {
    const trail = play(bodyIn([], [5, 0.5]), 1, (controls, tick) => hold({ jump: tick < 3 })(controls));
    expect(highest(trail) - 0.5).toBeCloseTo(1.3, 0);
  });

  test.each([
    [4, true],
    [9, false],
  ])("%i ticks after a ledge, it jumps: %s", (late, jumps) => {
    const body = bodyIn([block(0, 0, 5, 8)], [4, 8.5]);
    play(body, 1, (controls) => hold({ vx: 7 })(controls) ?? !body.onGround);
    expect(highest(play(body, 0.5, (controls, tick) => hold({ jump: tick >= late })(controls))) > 9).toBe(jumps);
  });

  test.each([
    [4, true],
    [12, false],
  ])("%i ticks before a landing, it jumps: %s", (early, jumps) => {
    const landing = play(bodyIn([], [5, 6]), 1).findIndex(({ onGround }) => onGround);
    const trail = play(bodyIn([], [5, 6]), 1, (controls, tick) => hold({ jump: tick > landing - early })(controls));
    expect(highest(trail.slice(landing)) > 2).toBe(jumps);
  });

  test("it jumps up through a one-way platform, and drops back through it but not through a floor", () => {
    const body = bodyIn([block(0, 0, 10, 1), plank(0, 10, 4)], [5, 1.5]);
    play(body, 1, hold({ jump: true }));
    expect(body.y).toBeCloseTo(4.5);
    play(body, 1, hold({ drop: true }));
    expect(body.y).toBeCloseTo(1.5);
  });
});

describe("its mover", () => {
  test.each([
    ["on the level", [], [14, 0.5], [14, 0.5]],
    ["on a block, named by a place on its top", [block(12, 0, 16, 2)], [13, 2], [13, 2.5]],
    ["on a step, named by a place inside it", [block(12, 0, 16, 2)], [13, 0.5], [13, 2.5]],
    ["under a place in the air", [], [7, 9], [7, 0.5]],
    ["beyond a one-way platform", [plank(11, 16, 1.2)], [14, 0.5], [14, 0.5]],
    ["beside a wall", [block(14, 0, 16, 9)], [13.9, 0.1], [13.5, 0.5]],
  ])("jumps to land %s", (_, objects, [x, y], end) => {
    const body = bodyIn(objects, [10, 0.5]);
    play(body, 2, (_, tick) => void (tick === 0 && expect(mover.jumpTo(body, { x, y })).toBe(true)));
    expect([body.x, body.y]).toEqual([expect.closeTo(end[0], 0.6), expect.closeTo(end[1])]);
  });

  test.each([
    ["too far", [], [17, 0.5]],
    ["too high", [block(12, 0, 16, 4)], [13, 4.5]],
    ["behind a wall", [block(12, 0, 12.5, 9)], [14, 0.5]],
    ["in a pit", [pit(12, 0, 16, 1)], [14, 0.5]],
  ])("refuses a jump to what is %s", (_, objects, [x, y]) => {
    expect(mover.jumpTo(bodyIn(objects, [10, 0.5]), { x, y })).toBe(false);
  });

  test("refuses a jump in the air", () => {
    expect(mover.jumpTo(bodyIn([], [10, 3]), { x: 11, y: 0.5 })).toBe(false);
  });

  test("a knockback throws it against its will, for a moment, unless it takes none", () => {
    const [light, heavy] = [1, 0].map((knockback) => bodyIn([], [10, 0.5], { knockback }));
    for (const body of [light, heavy]) {
      mover.knockBack(body, { x: -8, y: 0 });
      play(body, 0.25, hold({ vx: 7 }));
    }
    expect([light.x, heavy.x > 11]).toEqual([expect.closeTo(8, 0.5), true]);
    play(light, 1, hold({ vx: 7 }));
    expect(light.vx).toBeCloseTo(7);
  });

  test("with no gravity it hovers, and flies through one-way platforms", () => {
    const body = bodyIn([plank(0, 20, 5)], [10, 9], { gravity: 0 });
    play(body, 1);
    expect(body.y).toBe(9);
    play(body, 1, () => mover.moveAt(body, { x: 0, y: -7 }));
    expect(body.y).toBeLessThan(3);
  });
});

describe("its senses", () => {
  const walkUntil = (body, name) => play(body, 5, (controls) => sense(body, name) || hold({ vx: 2 })(controls));

  test("ledgeAhead comes true as its front reaches the edge, and false as it turns", () => {
    const body = bodyIn([block(0, 0, 10, 3)], [5, 3.5]);
    walkUntil(body, "ledgeAhead");
    expect([body.x, sense(body, "wallAhead")]).toEqual([expect.closeTo(9.5, 0.6), false]);
    mover.turnTo(body, 180);
    expect([sense(body, "facing"), sense(body, "ledgeAhead")]).toEqual([-1, false]);
  });

  test("a hill is neither a wall nor a ledge, but the wall after it is a wall", () => {
    const body = bodyIn([rock([3, 0], [5, 2], [7, 0]), block(10, 0, 11, 3)], [1, 0.5]);
    play(body, 5, (controls) => sense(body, "wallAhead") || sense(body, "ledgeAhead") || hold({ vx: 2 })(controls));
    expect([body.x, sense(body, "wallAhead")]).toEqual([expect.closeTo(9.4, 0.6), true]);
  });

  test("a pit on level ground counts as a ledge", () => {
    const body = bodyIn([pit(8, 0, 12, 1)], [5, 0.5]);
    walkUntil(body, "ledgeAhead");
    expect([body.x < 8, isInPit(body)]).toEqual([true, false]);
    play(body, 1, hold({ vx: 2 }));
    expect(isInPit(body)).toBe(true);
  });
});
