import fc from "fast-check";
import { expect, test } from "vitest";
import { walkBehaviour } from "../../schemas/walk.ts";
import { logOf, play } from "./builders.ts";
import { playStep, randomBehaviour, randomScript } from "./random-behaviour.ts";

const forAll = (predicate) =>
  fc.assert(fc.property(randomBehaviour, randomScript, predicate), { seed: 2026, numRuns: 300 });
const activeIds = (agent) => agent.active().map(({ element }) => element.id);

test("every enter has exactly one exit", () => {
  let entries = 0;
  forAll((behaviour, script) => {
    const { agent, log, reports } = play(behaviour);
    const open = new Set();
    function follow() {
      for (const [verb, id] of log.splice(0).map((line) => line.split(" "))) {
        if (verb === "enter" && (open.has(id) || !open.add(id))) throw new Error(`${id} was entered twice`);
        if (verb === "exit" && !open.delete(id)) throw new Error(`${id} exited without entering`);
        if (verb === "enter") entries++;
      }
    }
    for (const step of script) {
      playStep(agent, step);
      follow();
      expect(activeIds(agent).sort()).toEqual([...open].sort());
    }
    agent.remove();
    follow();
    expect([...open]).toEqual([]);
    expect(reports.filter(({ severity }) => severity === "error")).toEqual([]);
  });
  expect(entries).toBeGreaterThan(20_000);
});

test("the active states are always legal", () => {
  let regionsSeen = 0;
  forAll((behaviour, script) => {
    const { agent } = play(behaviour);
    const holders = walkBehaviour(behaviour.root).filter(({ element }) => element.states?.length);
    for (const step of script) {
      playStep(agent, step);
      const active = new Set(activeIds(agent));
      for (const { element } of holders) {
        const children = element.states.filter(({ kind }) => kind !== "history");
        const wanted = !active.has(element.id) ? 0 : element.kind === "parallel" ? children.length : 1;
        const found = element.states.filter(({ id }) => active.has(id)).length;
        if (found !== wanted) throw new Error(`${element.id} has ${found} active children, not ${wanted}`);
        if (wanted > 1) regionsSeen++;
      }
    }
  });
  expect(regionsSeen).toBeGreaterThan(500);
});

test("restoring at any tick, into a new runtime and through JSON, gives the same future", () => {
  forAll((behaviour, script) => {
    const original = play(behaviour, { seed: 5 });
    const past = script.map((step) => {
      const saved = JSON.stringify(original.runtime.snapshot());
      return { saved, outcome: [playStep(original.agent, step), ...original.log.splice(0)].join() };
    });
    const { runtime } = play(behaviour, { seed: 99 });
    for (const [from, { saved }] of past.entries()) {
      runtime.restore(JSON.parse(saved));
      const [agent] = runtime.agents;
      const log = logOf(agent);
      const future = script.slice(from).map((step) => [playStep(agent, step), ...log.splice(0)].join());
      expect(future.join("\n")).toBe(
        past
          .slice(from)
          .map(({ outcome }) => outcome)
          .join("\n"),
      );
    }
    expect(runtime.snapshot()).toEqual(original.runtime.snapshot());
  });
});

test("an agent is not affected by others of its behaviour, nor by being traced", () => {
  forAll((behaviour, script) => {
    const alone = play(behaviour);
    const crowded = play(behaviour);
    crowded.agent.tracer = undefined;
    const other = crowded.runtime.spawn("main");
    for (const [index, step] of script.entries()) {
      playStep(other, script.at(-1 - index));
      expect(playStep(crowded.agent, step)).toBe(playStep(alone.agent, step));
    }
    expect(crowded.runtime.snapshot().agents[0]).toEqual(alone.runtime.snapshot().agents[0]);
  });
});
