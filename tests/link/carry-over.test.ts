import fc from "fast-check";
import { expect, test } from "vitest";
import { carryOver } from "../../runtime/debug.ts";
import { behaviour, machine, parent, play, statesOf, wait } from "../runtime/builders.ts";
import { playStep, randomBehaviour, randomScript } from "../runtime/random-behaviour.ts";

function edited(before, after, ticks, prepare = () => {}) {
  const old = play(before);
  prepare(old.agent);
  for (let i = 0; i < ticks; i++) old.tick();
  const next = play(after);
  carryOver(old.agent, next.agent)();
  return next;
}

const guard = (seconds, ...inner) =>
  behaviour(
    machine("root", [
      { id: "idle", transitions: [{ id: "go", to: "work" }] },
      { id: "work", states: inner, transitions: [{ id: "tired", to: "idle", after: seconds }] },
    ]),
  );

test("an agent stays in its state, and a changed duration counts from when it entered", () => {
  const { agent, tick, log } = edited(guard(9, { id: "dig" }), guard(0.5, { id: "new" }, { id: "dig" }), 5);
  expect([statesOf(agent), log]).toEqual([["dig"], []]);
  expect([tick().states, tick().states]).toEqual([["dig"], ["idle"]]);
});

test("where its state is gone, it enters the default of the nearest that is left", () => {
  const { agent, log } = edited(guard(9, { id: "dig" }), guard(9, { id: "carry" }), 5);
  expect([statesOf(agent), log]).toEqual([["carry"], ["enter carry"]]);
});

test("a running node goes on, though its siblings have changed", () => {
  const job = (...children) => behaviour(parent("root", "sequence", ...children));
  const { tick } = edited(job(wait("work", 0.3)), job(wait("first"), wait("work", 0.3), wait("last")), 3);
  expect(tick().log).toEqual(["exit work success", "enter last"]);
});

test("variables keep their values, unless their default was what changed", () => {
  const { agent } = edited(
    behaviour(wait("root"), { mood: "calm", range: 5 }),
    behaviour(wait("root"), { added: 1, mood: "calm", range: 30 }),
    1,
    (old) => old.set("mood", "angry"),
  );
  expect(["added", "mood", "range"].map((name) => agent.get(name))).toEqual([1, "angry", 30]);
});

test("carried over to the same behaviour laid out differently, any agent has the same future", () => {
  const sameFuture = (made, script) => {
    const [kept, old] = [play(made), play(made)];
    for (const step of script.slice(0, 12)) for (const { agent } of [kept, old]) playStep(agent, step);
    const next = play({ ...made, variables: { ...made.variables, added: { type: "point" } } });
    carryOver(old.agent, next.agent)();
    kept.log.length = 0;
    for (const step of script.slice(12)) expect(playStep(next.agent, step)).toBe(playStep(kept.agent, step));
    expect(next.log).toEqual(kept.log);
  };
  fc.assert(fc.property(randomBehaviour, randomScript, sameFuture), { seed: 3, numRuns: 300, endOnFailure: true });
});

test("carried over to any other behaviour, an agent runs on without a fault", () => {
  const survives = (before, after, script) => {
    const old = play(before);
    for (const step of script.slice(0, 12)) playStep(old.agent, step);
    const next = play(after);
    carryOver(old.agent, next.agent)();
    for (const step of script.slice(12)) playStep(next.agent, step);
    expect(next.reports.filter(({ severity }) => severity === "error")).toEqual([]);
  };
  fc.assert(fc.property(randomBehaviour, randomBehaviour, randomScript, survives), {
    seed: 4,
    numRuns: 300,
    endOnFailure: true,
  });
});
