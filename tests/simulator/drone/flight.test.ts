import { expect, test } from "vitest";
import { node } from "../../runtime/builders.ts";
import { box, cave } from "./cave.ts";

const idle = node("idle", "hover");
const wall = { id: "wall", type: "wall", points: box(19, 8, 21, 32) };

test("it takes time to reach its top speed, and coasts on when the keys are let go", () => {
  const { player, run } = cave(idle);
  run(0.1, { x: 1 });
  expect(player.vx).toBeCloseTo(2.15, 1);
  run(0.9);
  expect(player.vx).toBeCloseTo(14);
  run(0.5, {});
  expect(player.vx).toBeCloseTo(14 * Math.exp(-0.6 * 0.5), 1);
});

test("the keys fly it no faster on a diagonal, and aim its laser", () => {
  const { player, simulation, run } = cave(idle);
  run(1, { x: 1, y: -1 });
  expect(Math.hypot(player.vx, player.vy)).toBeCloseTo(14);
  run(1 / 60, { y: 1, fire: true });
  expect(simulation.frame().shots).toMatchObject([{ kind: "laser", heading: expect.closeTo(90) }]);
});

test("a boost passes the top speed, by key or by node, and wears off gradually", () => {
  const { enemy, player, run } = cave(node("fast", "boost", {}, node("go", "fly-to", { target: [55, 5] })));
  run(0.9, { x: 1, special: true });
  expect(player.vx).toBeCloseTo(14 * 1.6);
  expect(Math.hypot(enemy.vx, enemy.vy)).toBeGreaterThan(20);
  run(0.1, { x: 1 });
  expect(player.vx).toBeGreaterThan(19);
});

test("a wall stops a laser, and fire-laser does not waste shots on one", () => {
  const open = cave(node("shoot", "fire-laser", { aimError: 0 }));
  open.run(1.1, { x: -0.01, fire: true });
  expect([open.enemy.health, open.player.health]).toEqual([80, 80]);

  const { enemy, player, run } = cave(node("shoot", "fire-laser"), { objects: [wall] });
  run(1.1, { x: -0.01, fire: true });
  expect([player.metrics.shots, enemy.health, enemy.metrics.shots]).toEqual([2, 100, 0]);
});

test("chase goes round a wall without touching it, and stands off", () => {
  const { enemy, player, run } = cave(node("go", "chase", { distance: 5 }), { objects: [wall] });
  run(8);
  expect(Math.hypot(enemy.x - player.x, enemy.y - player.y)).toBeCloseTo(5, 1);
  expect(enemy.metrics.wallHits).toBe(0);
});

test("a wall cuts a line short", () => {
  const { enemy, run } = cave(node("go", "fly-line", { reach: 30 }), { objects: [wall] });
  run(5);
  expect([enemy.x, enemy.y]).toEqual([expect.closeTo(16.5, 1), 20]);
});

test("touch hurts an enemy twice a second at most, and never a friend", () => {
  const { actors, player, run } = cave(node("ram", "chase", { distance: 0 }), { count: 2, limits: { touchDamage: 1 } });
  run(6);
  const [first, second] = actors;
  expect(first.metrics.touches).toBeGreaterThan(0);
  expect(first.metrics.touches).toBeLessThanOrEqual(12);
  expect([first.health, second.health]).toEqual([100, 100]);
  expect(player.health).toBe(100 - first.metrics.touches - second.metrics.touches);
});

test("in a collision the lighter gives way", () => {
  const shifted = (mass) => {
    const { enemy, run } = cave(node("drift", "wait", { seconds: 9 }), { limits: { mass } });
    run(2.2, { x: -1 });
    return Math.hypot(enemy.x - 10, enemy.y - 20);
  };
  expect(shifted(10)).toBeGreaterThan(2);
  expect(shifted(1000)).toBeLessThan(0.3);
});
