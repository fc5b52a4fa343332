import { expect, test } from "vitest";
import { levelOf, ring, startOn } from "./circuits.ts";

const human = { id: "human", agentType: "racer", player: true };
const start = { id: "start", type: "start", at: [0, 0] };
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
const byHand = (...objects) => startOn(levelOf([...objects, start]), [human]);
const strip = (from, to) => [
  [from, -50],
  [to, -50],
  [to, 50],
  [from, 50],
];

test("the down key brakes to a stop, and then reverses", () => {
  const { car, drive } = byHand();
  drive(1, { y: 1 });
  expect(car.vx).toBeCloseTo(14.7, 0);
  drive(0.5, { y: -1 });
  expect(car.vx).toBeCloseTo(14.7 - (26 + 1.5) / 2, 1);
  drive(4, { y: -1 });
  expect(car.vx).toBeCloseTo(-8, 1);
});

test("it cannot turn at rest, and at speed it turns no tighter than its grip allows", () => {
  const { car, drive } = byHand();
  drive(1, { x: -1 });
  expect(car.heading).toBe(0);
  drive(3, { y: 1 });
  drive(1, { x: -1 });
  const [before, speed] = [Math.atan2(car.vy, car.vx), speedOf(car)];
  expect(car.heading - (before * 180) / Math.PI).toBeGreaterThan(3);
  drive(0.1);
  expect(((Math.atan2(car.vy, car.vx) - before) / 0.1) * speed).toBeCloseTo(18, 0);
});

test("a wall stops it at any speed, and leaning on it is one hit", () => {
  const { car, drive } = byHand({ id: "wall", type: "wall", closed: false, points: strip(300, 300).slice(1, 3) });
  expect(drive(12, { y: 1 })).toMatchObject({ crashes: 1 });
  const { wallHits } = car.metrics;
  expect(drive(5).wallHits).toBe(wallHits);
  expect(car.x).toBeCloseTo(298.6, 1);
});

test("it rolls down a slope unless it brakes", () => {
  const { car, drive } = byHand({ id: "hill", type: "zone", effect: "slope", strength: 4, points: strip(-50, 50) });
  drive(2, { fire: true });
  expect(car.x).toBe(0);
  drive(2, {});
  expect(car.vx).toBeCloseTo(5, 1);
});

test("a human who falls is put back, and a held warp key warps once", () => {
  const { car, drive } = byHand({ id: "pit", type: "zone", effect: "drop", points: strip(5, 50) });
  expect(drive(1, { y: 1 })).toMatchObject({ crashes: 1, warps: 0 });
  expect(drive(1.5, {}).warps).toBe(1);
  expect(car).toMatchObject({ x: 0, wrecked: false });
  expect(drive(1, { special: true }).warps).toBe(2);
});

test.each([
  ["racer", 1],
  ["ghost", 0],
])("driving at a parked %s makes %i contacts", (agentType, carHits) => {
  const level = levelOf([start, { id: "parked", type: "start", at: [10, 0] }]);
  const parked = { id: "parked", agentType, start: "parked", variables: { topSpeed: 0 } };
  expect(startOn(level, [human, parked]).drive(1.5, { y: 1 })).toMatchObject({ carHits });
});

test("a train wrecks a car that stands on the rails", () => {
  const { drive } = byHand({ id: "line", type: "railway", every: 10, points: strip(0, 0).slice(1, 3) });
  expect(drive(10, {}).crashes).toBeGreaterThan(0);
});

test("crossing the finish line back and forth makes no lap", () => {
  const route = { id: "road", type: "route", looped: true, width: 12, points: ring(100) };
  const { drive } = startOn(levelOf([route, { ...start, at: [100, -3], heading: 90 }]), [human]);
  for (let round = 0; round < 3; round++) for (const y of [1, -1, -1]) drive(1.2, { y });
  expect(drive(0)).toMatchObject({ laps: 0, bestLap: null });
});
