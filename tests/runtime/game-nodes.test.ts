import { expect, test } from "vitest";
import { defineCondition, defineNode } from "../../runtime/index.ts";
import { behaviour, node, parent, play, wait } from "./builders.ts";

const about = { label: "Own", category: "actions", description: "A game's own node.", params: {} };
const boom = () => {
  throw new Error("no ammo");
};

test.each(["enter", "tick"])("a node that throws in %s fails alone, and is reported with its agent and id", (hook) => {
  const nodes = [defineNode({ ...about, type: "shoot", tick: () => "success", [hook]: boom })];
  const { tick, reports } = play(behaviour(parent("root", "selector", node("gun", "shoot"), wait("idle"))), { nodes });
  expect(tick()).toMatchObject({
    status: "running",
    log: ["enter root", "enter gun", "exit gun failure", "enter idle"],
  });
  expect(reports).toMatchObject([
    { severity: "error", agent: 1, element: { id: "gun" }, message: 'Node "gun" (shoot) failed: no ammo' },
  ]);
});

test("a throw on exit does not stop the halting of the rest", () => {
  const nodes = [defineNode({ ...about, type: "hold", tick: () => "running", exit: boom })];
  const { agent, tick, log, reports } = play(behaviour(parent("root", "parallel", wait("a"), node("b", "hold"))), {
    nodes,
  });
  tick();
  agent.remove();
  expect(log).toEqual(["exit b halted", "exit a halted", "exit root halted"]);
  expect(reports).toHaveLength(1);
});

test("an answer that is no status is a failure", () => {
  const nodes = [defineNode({ ...about, type: "late", tick: async () => "success" })];
  const { tick, reports } = play(behaviour(node("root", "late")), { nodes });
  expect(tick().status).toBe("failure");
  expect(reports[0].message).toContain("It answered [object Promise]");
});

test("a game's condition is a check that reactive parents look ahead at", () => {
  let isNight = false;
  const nodes = [defineCondition({ ...about, type: "night", test: () => isNight })];
  const root = parent(
    "root",
    "reactive-selector",
    parent("rest", "sequence", node("dark", "night"), wait("sleep")),
    wait("work"),
  );
  const { tick } = play(behaviour(root), { nodes });
  tick();
  expect(tick().log).toEqual([]);
  isNight = true;
  expect(tick().log).toEqual(["exit work halted", "enter rest", "enter dark", "exit dark success", "enter sleep"]);
});

test("loading lists every type that is not registered", () => {
  const root = parent("root", "sequence", node("a", "aim"), node("b", "shoot"), {
    ...node("c", "old"),
    disabled: true,
  });
  expect(() => play(behaviour(root))).toThrow("These node types are not registered: aim, shoot.");
});

test("a node may spawn agents and remove its own in mid-tick", () => {
  function split({ agent }) {
    for (let i = 0; i < 50; i++) agent.runtime.spawn("main");
    agent.remove();
    return "running";
  }
  const { runtime, log } = play(behaviour(node("root", "split")), {
    nodes: [defineNode({ ...about, type: "split", tick: split })],
  });
  runtime.tick(0.1);
  expect(log).toEqual(["enter root", "exit root halted"]);
  expect(runtime.agents.map(({ id }) => id)).toEqual(Array.from({ length: 50 }, (_, i) => i + 2));
});
