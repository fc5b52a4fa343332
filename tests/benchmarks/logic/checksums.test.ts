import { describe, expect, test } from "vitest";
import { sortieGuards } from "./guard.ts";
import { IMPLEMENTATIONS } from "./implementations.ts";
import { CHECKSUMS, checksumOf } from "./signal.ts";

describe.each(Object.entries(IMPLEMENTATIONS))("the checksum of %s", (workload, implementations) => {
  test.each(Object.entries(implementations))("is given by %s", (_name, create) => {
    expect(checksumOf(create(workload, 50))).toBe(CHECKSUMS[workload][50]);
  });
});

test("a guard is hit every 10th tick, and called for help about every 20th", () => {
  const guards = sortieGuards("events", 50);
  const heard = { hit: 0, help: 0 };
  for (const agent of guards.agents) agent.tracer = { enter() {}, exit() {}, take() {}, hear: (name) => heard[name]++ };
  for (let t = 0; t < 2000; t++) guards.tick(t);
  expect(heard.hit / (50 * 2000)).toBe(0.1);
  expect(heard.help / (50 * 2000)).toBeCloseTo(0.05, 2);
});
