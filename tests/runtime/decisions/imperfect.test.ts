import { expect, test } from "vitest";
import { decisionNodes } from "../../../runtime/decisions.ts";
import { behaviour, check, node, parent, play, set, wait } from "../builders.ts";

const start = (root, variables = {}, seed = 1) =>
  play(behaviour(root, { runs: 0, ...variables }), { nodes: decisionNodes, seed });
const countRun = set("count", "runs", "runs + 1");
const statuses = (tick, ticks) => Array.from({ length: ticks }, () => tick().status);

test("think-every repeats its child's last answer until the next thought", () => {
  const { agent, tick } = start(node("think", "think-every", { ticks: 3 }, check("look", "seen")), { seen: false });
  expect(tick().status).toBe("failure");
  agent.set("seen", true);
  expect(statuses(tick, 4)).toEqual(["failure", "failure", "success", "success"]);
});

test("think-every ticks a running child every Nth tick", () => {
  const { agent, tick } = start(node("think", "think-every", { ticks: 8 }, node("loop", "repeat", {}, countRun)));
  statuses(tick, 17);
  expect(agent.get("runs")).toBe(3);
});

test.each([
  ["finished", countRun],
  ["was halted", parent("both", "sequence", countRun, wait("rest"))],
])("think-every thinks at once on coming back to a child that %s", (_, child) => {
  const think = node("think", "think-every", { ticks: 50 }, child);
  const { agent, tick } = start(node("gate", "guard", { when: "open" }, think), { open: true });
  for (const open of [true, false, true]) {
    agent.set("open", open);
    tick();
  }
  expect(agent.get("runs")).toBe(2);
});

test.each([
  [0, 0, 0],
  [25, 900, 1100],
  [100, 4000, 4000],
])("a chance of %d%% lets in %d to %d of 4000", (percent, least, most) => {
  const { agent, tick } = start(node("maybe", "chance", { percent }, countRun));
  statuses(tick, 4000);
  expect(agent.get("runs")).toBeGreaterThanOrEqual(least);
  expect(agent.get("runs")).toBeLessThanOrEqual(most);
});

test("chance follows the seed, and does not roll again while its child runs", () => {
  const run = (seed) => statuses(start(node("maybe", "chance", { percent: 20 }, wait("rest")), {}, seed).tick, 60);
  expect(run(1).join(" ")).toMatch(/^(failure )*(running ?)+$/);
  expect(run(1)).toEqual(run(1));
  expect(new Set([1, 2, 3, 4, 5].map((seed) => run(seed).indexOf("running"))).size).toBeGreaterThan(1);
});

test("under a reactive selector, chance rolls anew each tick and interrupts only when it wins", () => {
  const maybe = node("maybe", "chance", { percent: 10 }, countRun);
  const { agent, tick } = start(parent("choose", "reactive-selector", maybe, wait("rest", 9999)));
  const logs = Array.from({ length: 2000 }, () => tick().log);
  expect(agent.get("runs")).toBeGreaterThan(150);
  expect(agent.get("runs")).toBeLessThan(250);
  const interruptions = logs.filter((log) => log.includes("exit rest halted"));
  expect(interruptions.length).toBeGreaterThan(100);
  expect(interruptions.filter((log) => !log.includes("enter count"))).toEqual([]);
});
