import { expect, test } from "vitest";
import { Runtime } from "../../runtime/index.ts";
import { Scheduler } from "../../runtime/scheduling.ts";
import { walkerBodies } from "../../runtime/walker.ts";
import { World } from "../../runtime/world.ts";
import { behaviour, node } from "./builders.ts";

/** `tick` gives the ids of those who thought. */
function crowd(rates, options = {}, bodyOf = () => undefined) {
  const thought = [];
  const think = (run) => {
    thought.push(run.agent.id);
    if (run.body) run.body.controls.vx = 1;
    return "running";
  };
  const nodes = [{ type: "think", label: "Think", category: "actions", description: "", params: {}, tick: think }];
  const runtime = new Runtime({ behaviours: { main: behaviour(node("root", "think")) }, nodes });
  const scheduler = new Scheduler(runtime, options);
  const add = (thinking) => scheduler.set(runtime.spawn("main", { body: bodyOf() }), thinking);
  for (const thinking of rates) add(thinking);
  function tick() {
    scheduler.tick(0.125);
    return thought.splice(0);
  }
  return { runtime, scheduler, add, tick, ticks: (count) => Array.from({ length: count }, tick) };
}

const many = (count, thinking) => Array.from({ length: count }, () => thinking);
const loads = (ticks) => ticks.map(({ length }) => length);

test("phases are spread evenly, across rates too, and nobody loses time", () => {
  const { ticks, runtime } = crowd([{ every: 2 }, { every: 4 }, { every: 4 }, ...many(24, { every: 8 }), undefined]);
  expect(new Set(loads(ticks(64)))).toEqual(new Set([5]));
  for (const { clock } of runtime.agents) expect(clock).toBeGreaterThan(7);
  expect(loads(crowd(many(3, { every: 3, spread: false })).ticks(4))).toEqual([3, 0, 0, 3]);
});

test("a newcomer takes the tick that the dead left free", () => {
  const { ticks, runtime, add } = crowd(many(4, { every: 4 }));
  ticks(5);
  runtime.agent(3).remove();
  add({ every: 4 });
  expect(ticks(4)).toEqual([[2], [5], [4], [1]]);
});

test("a level of detail begins at its distance, and ends only inside the hysteresis", () => {
  let distance = 0;
  const levels = [
    { beyond: 50, every: 12 },
    { beyond: 20, every: 4 },
  ];
  const { ticks } = crowd([{ levels, hysteresis: 5 }], { distanceOf: () => distance });
  const thoughts = [19, 21, 16, 14, 19, 99, 46, 44].map((next) => {
    distance = next;
    return ticks(24).flat().length;
  });
  expect(thoughts).toEqual([24, 6, 6, 24, 24, 2, 2, 6]);
});

test("an agent that changes level on every tick still thinks", () => {
  let calls = 0;
  const flickering = { every: 6, levels: [{ beyond: 1, every: 9 }], hysteresis: 0 };
  const { ticks } = crowd([flickering, ...many(7, { every: 8 })], { distanceOf: () => 2 * (calls++ % 2) });
  expect(
    ticks(90)
      .flat()
      .filter((id) => id === 1).length,
  ).toBeGreaterThanOrEqual(10);
});

test("a restored schedule goes on as the saved one did", () => {
  const { ticks, scheduler } = crowd(many(5, { every: 7 }));
  ticks(3);
  const saved = JSON.parse(JSON.stringify(scheduler.snapshot()));
  const future = ticks(10);
  scheduler.restore(saved);
  expect(ticks(10)).toEqual(future);
});

test("a body keeps its controls between thoughts", () => {
  const world = new World({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [9, 9] } });
  const { tick } = crowd([{ every: 3 }], { world }, () => world.embody(walkerBodies[0], { x: 1, y: 1 }));
  expect([tick(), tick(), world.entities[0].controls.vx]).toEqual([[1], [], 1]);
});
