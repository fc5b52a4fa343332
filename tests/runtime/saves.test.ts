import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decisionNodes } from "../../runtime/decisions.ts";
import { Runtime } from "../../runtime/index.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { suppliedNodes } from "../conformance/supplied-nodes.ts";
import { behaviour, logOf, machine, node, parent, play, set, statesOf, wait } from "./builders.ts";
import { randomlyEdited } from "./random-edits.ts";
import { applyStep, diceFor, randomProject, randomSteps } from "./random-project.ts";

const throughJson = (saved) => JSON.parse(JSON.stringify(saved));

/** Plays `before` for some ticks, and restores that save into a game that has `after`. */
function patched(before, after, ticks, prepare = () => {}) {
  const old = play(before);
  prepare(old.agent);
  for (let i = 0; i < ticks; i++) old.tick();
  const next = play(after);
  const lost = next.runtime.restore(throughJson(old.runtime.snapshot()));
  return { ...next, lost: lost.map(({ kind, id }) => `${kind} ${id}`) };
}

describe("after a patch", () => {
  const guard = (transition, more = {}) =>
    behaviour(
      machine("root", [{ id: "watch", transitions: [{ id: "go", to: "nap", ...transition }], ...more }, { id: "nap" }]),
      { tired: true },
    );

  test("an added Cue loses nothing, and is not run", () => {
    const { tick, lost, log } = patched(
      guard({ after: 0.5 }),
      guard({ after: 0.5 }, { enter: [node("hey", "cue", { name: "hey" })] }),
      4,
    );
    expect([lost, log]).toEqual([[], []]);
    expect([tick().states, tick().states]).toEqual([["watch"], ["nap"]]);
  });

  test("a state that was moved into its neighbour is still the active one", () => {
    const [a, b] = [{ id: "a", do: wait("work") }, { id: "b" }];
    const { agent, lost } = patched(
      behaviour(machine("root", [a, b])),
      behaviour(machine("root", [{ ...b, states: [{ id: "c" }, a] }])),
      2,
    );
    expect([agent.active().map(({ element }) => element.id), lost]).toEqual([["root", "b", "a", "work"], []]);
  });

  test("a `for` that became an `after` counts from the restore", () => {
    const { tick, lost } = patched(guard({ when: "tired", for: 9 }), guard({ after: 0.2 }), 5);
    expect([lost, tick().states, tick().states]).toEqual([["timer watch"], ["watch"], ["nap"]]);
  });

  test("a state that is gone gives way to the default, and a new region is entered", () => {
    const regions = (...states) => behaviour(machine("root", [{ id: "all", kind: "parallel", states }]));
    const { agent, lost, log } = patched(
      regions({ id: "legs", states: [{ id: "run" }] }),
      regions({ id: "legs", states: [{ id: "walk" }] }, { id: "arms" }),
      1,
    );
    expect([statesOf(agent), lost, log]).toEqual([["walk", "arms"], ["state run"], ["enter walk", "enter arms"]]);
  });

  test.each(["agent", "team", "world"])(
    "a retyped %s variable starts at its default, and the others keep their values",
    (scope) => {
      const typed = (type, usual) =>
        behaviour(wait("root"), { alarm: { type, scope, default: usual }, kept: { type: "number", scope } });
      const { agent, lost } = patched(typed("text", "red"), typed("number", 4), 1, (old) => old.set("kept", 9));
      expect([agent.get("alarm"), agent.get("kept"), lost]).toEqual([4, 9, ["variable alarm"]]);
    },
  );

  test("a cooldown goes on under a new parent", () => {
    const shoot = node("rarely", "cooldown", { seconds: 1 }, set("fire", "n", "n + 1"));
    const { agent, tick } = patched(
      behaviour(shoot, { n: 0 }),
      behaviour(parent("root", "selector", shoot), { n: 0 }),
      3,
    );
    tick();
    expect(agent.get("n")).toBe(1);
  });

  test("an agent whose behaviour is gone is named, and the rest go on", () => {
    const old = play(behaviour(wait("root")), { behaviours: { boss: behaviour(wait("root")) } });
    old.runtime.spawn("boss");
    const { runtime } = play(behaviour(wait("root")));
    expect(runtime.restore(old.runtime.snapshot())).toMatchObject([{ kind: "agent", id: "boss", agent: 2 }]);
    expect(runtime.agents.map(({ id }) => id)).toEqual([1]);
  });
});

test("Infinity survives JSON, wherever it lies", () => {
  const main = behaviour(
    parent("root", "sequence", set("a", "far", "exp(999)"), set("b", "home", "point(0 - far, 1)"), wait("rest")),
    {
      far: 0,
      home: { type: "point", scope: "world" },
    },
  );
  const { agent, lost, runtime } = patched(main, main, 1, (old) => old.send("never", Infinity));
  expect([agent.get("far"), agent.get("home"), lost]).toEqual([Infinity, [-Infinity, 1], []]);
  expect(runtime.snapshot().agents[0].events).toEqual([{ name: "never", due: "Infinity" }]);
});

test.each([
  [(saved) => JSON.stringify(saved), "not a parsed snapshot"],
  [(saved) => ({ ...saved, version: 3 }), "newer runtime"],
  [(saved) => ({ ...saved, agents: [{ ...saved.agents[0], clock: null }] }), "damaged at snapshot.agents[0].clock"],
  [(saved) => ({ ...saved, agents: [saved.agents[0], saved.agents[0]] }), "ids"],
  [(saved) => ({ ...saved, teams: [{ team: 3 }] }), "damaged at snapshot.teams[0].team"],
])("a damaged snapshot is refused, and changes nothing: %#", (damage, words) => {
  const { runtime, tick } = play(behaviour(wait("root")));
  const damaged = damage(runtime.snapshot());
  tick();
  const before = runtime.snapshot();
  expect(() => runtime.restore(damaged)).toThrow(words);
  expect(runtime.snapshot()).toEqual(before);
});

function gameOf(behaviours) {
  const errors = [];
  const onReport = ({ message }) => /worn out|Division|go round|dropped/.test(message) || errors.push(message);
  return { runtime: new Runtime({ behaviours, nodes: [...decisionNodes, ...suppliedNodes], onReport }), errors };
}

/** Gives what each agent did, or nothing at a machine that goes round without end, which would take long. */
function playSteps(runtime, steps, afterEach = () => {}) {
  const logs = runtime.agents.map(logOf);
  const endless = new Error("worn out");
  for (const [index, { tracer }] of runtime.agents.entries()) {
    tracer.take = ({ id }) => {
      if (logs[index].push(`take ${id}`) > 3000) throw endless;
    };
  }
  try {
    for (const step of steps) {
      for (const [index, agent] of runtime.agents.entries()) {
        applyStep(agent, step[index]);
        logs[index].push(agent.tick(0.1));
        if (logs[index].length > 3000) throw endless;
      }
      afterEach();
    }
    return logs.join();
  } catch (error) {
    if (error !== endless) throw error;
  }
}

function expectLegal(agent, { main }) {
  const active = new Set(agent.active().flatMap(({ element }) => (element.behaviour === "main" ? element.id : [])));
  for (const { element, parent } of walkBehaviour(main.root)) {
    if (active.has(element.id) && parent && !active.has(parent.element.id))
      throw new Error(`${element.id} is active alone`);
    const children = (element.states ?? []).filter(({ kind }) => kind !== "history");
    const wanted = !active.has(element.id)
      ? 0
      : element.kind === "parallel"
        ? children.length
        : Math.min(1, children.length);
    const found = children.filter(({ id }) => active.has(id)).length;
    if (found !== wanted) throw new Error(`${element.id} has ${found} active children, not ${wanted}`);
  }
}

test("saved at a random tick, an agent has the same future; after random edits it is always in a legal state", () => {
  const seen = { edits: 0, losses: 0 };
  for (let seed = 1; seed <= 80 * Number(process.env.SORTIE_FUZZ ?? 1); seed++) {
    const behaviours = randomProject(seed, { supplied: true, additions: seed % 3 > 0 });
    const steps = randomSteps(seed, 16, 2);
    const future = steps.splice(1 + diceFor(seed).roll(10));
    const original = gameOf(behaviours).runtime;
    for (let i = 0; i < 2; i++) original.spawn("main");
    if (playSteps(original, steps) === undefined) continue;
    const saved = throughJson(original.snapshot());

    const same = gameOf(behaviours).runtime;
    expect(same.restore(saved), `seed ${seed}`).toEqual([]);
    expect(playSteps(same, future), `seed ${seed}`).toBe(playSteps(original, future));
    expect(same.snapshot(), `seed ${seed}`).toEqual(original.snapshot());

    const edited = randomlyEdited(behaviours, seed);
    const { runtime, errors } = gameOf(edited);
    seen.losses += runtime.restore(saved).length;
    const check = () => runtime.agents.map((agent) => expectLegal(agent, edited));
    check();
    playSteps(runtime, future, check);
    expect(errors, `seed ${seed}`).toEqual([]);
    if (JSON.stringify(edited) !== JSON.stringify(behaviours)) seen.edits++;
  }
  expect(seen.edits).toBeGreaterThan(50);
  expect(seen.losses).toBeGreaterThan(20);
});

describe("a snapshot of release 0.1", () => {
  // Each was made by that release: the behaviours, a save in mid-run, and the states and variables ten ticks later.
  const cases = JSON.parse(readFileSync("tests/fixtures/released-saves.json", "utf8"));

  test.each(cases)("goes on as it did then: $seed", ({ behaviours, saved, later }) => {
    const { runtime } = gameOf(behaviours);
    expect(runtime.restore(saved)).toEqual([]);
    for (let i = 0; i < 10; i++) runtime.tick(0.1);
    const ids = (agent) => agent.active().map(({ element }) => element.id);
    expect(
      runtime.agents.map((agent) => [ids(agent), ...["n", "m", "ours", "mood"].map((name) => agent.get(name))]),
    ).toEqual(later);
  });

  test("of a behaviour that has changed since says that its agents start afresh", () => {
    const { runtime } = gameOf({ main: behaviour(wait("root")) });
    expect(runtime.restore(cases[0].saved)[0]).toMatchObject({
      kind: "agent",
      message: expect.stringContaining("starts afresh"),
    });
    expect(runtime.agents.length).toBe(cases[0].saved.agents.length);
  });
});
