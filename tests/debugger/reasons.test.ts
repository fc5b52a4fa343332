import fc from "fast-check";
import { expect, test } from "vitest";
import { explainTick } from "../../debugger/index.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { behaviour, check, compile, machine, node, parent, play, set, wait } from "../runtime/builders.ts";
import { playStep, randomBehaviour, randomScript } from "../runtime/random-behaviour.ts";

const VARIABLES = { distance: { type: "number", default: 42, unit: "m" }, range: 30, fuel: 50, seen: false };

/** The reason for `id` on the last of some ticks. Each step is what to set before a tick. */
function why(root, id, ...steps) {
  const { agent } = play(behaviour(root, VARIABLES), { compile });
  const explanations = steps.map((values) => {
    for (const [name, value] of Object.entries(values)) agent.set(name, value);
    return explainTick([agent], () => agent.tick(0.1))[0];
  });
  return explanations.at(-1).reasons((element) => element.id === id)[0].text;
}

const pilot = (trigger) =>
  machine("pilot", [
    {
      id: "mission",
      transitions: [{ id: "low", name: "low fuel", to: "land", when: "fuel < 10" }],
      states: [
        { id: "follow", transitions: [{ id: "near", name: "in range", to: "attack", ...trigger }] },
        { id: "attack", name: "Attack" },
      ],
    },
    { id: "land" },
  ]);

test.each([
  [{ when: "distance < 30" }, {}, "needs distance < 30 m, and it was 42 m"],
  [{ when: "distance < 30" }, { distance: 30.004 }, "needs distance < 30 m, and it was 30.004 m"],
  [{ when: "distance < 0.125" }, { distance: 0.125 }, "needs distance < 0.125 m, and it was 0.125 m"],
  [{ when: "distance < -100" }, {}, "needs distance < -100 m, and it was 42 m"],
  [{ when: "distance < 30" }, { distance: 99_999 }, "needs distance < 30 m, and it was none (nothing to measure)"],
  [{ when: "fuel > 1 and distance < range" }, {}, "needs distance < range, and distance was 42 m and range was 30 m"],
  [{ when: "seen or not fuel > 1" }, {}, "needs seen, and it was false; or not fuel > 1, and it was 50"],
  [{ when: "distance < 30" }, { distance: 5, fuel: 2 }, "was true, but “low fuel” on the parent came first"],
  [{ when: "seen", for: 2 }, { seen: true }, "needs its condition to hold for 2 s, and it had for 0 s"],
  [{ after: 2 }, {}, "waits for 2 s in “follow”, and 0.1 s had passed"],
  [{ on: "hit" }, {}, "waits for the event “hit”, which did not arrive"],
  [{ done: "any" }, {}, "waits for “follow” to finish"],
])("a state behind %j, with %j", (trigger, values, cause) => {
  expect(why(pilot(trigger), "attack", {}, values)).toBe(`“Attack” was not entered: “in range” ${cause}.`);
});

test("a state that is entered says by what", () => {
  expect(why(pilot({ when: "distance < 30" }), "attack", {}, { distance: 12 })).toBe(
    "“Attack” was entered by “in range”: it needs distance < 30 m, and it was 12 m.",
  );
});

test("a transition out of a state that was just entered waits", () => {
  expect(why(pilot({}), "near", {})).toContain("“follow” had only just been entered");
});

const hunter = parent(
  "root",
  "reactive-selector",
  parent("hunt", "sequence", check("spot", "seen"), wait("stalk"), wait("pounce")),
  node("rarely", "cooldown", { seconds: 1.5 }, set("sniff", "fuel", "fuel - 1")),
  wait("doze"),
);

test.each([
  [
    "sniff",
    4,
    {},
    "“sniff” did not run: it is under “rarely”, which did not run: it was not ready: at “rarely”, its cooldown has 1.2 s left.",
  ],
  ["sniff", 2, {}, "“sniff” did not run: “rarely” did not run it: its cooldown has 1.4 s left."],
  ["hunt", 4, {}, "“hunt” did not run: it was not ready: “spot” needs seen, and it was false."],
  ["hunt", 1, {}, "“hunt” failed: “spot” failed: it needs seen, and it was false."],
  ["doze", 4, { seen: true }, "“doze” was halted: “hunt”, which comes before it, became ready and interrupted it."],
  ["pounce", 4, { seen: true }, "“pounce” did not run: “hunt” went no further, because “stalk” is running."],
])("in a tree, %s on tick %i", (id, ticks, values, text) => {
  expect(why(hunter, id, ...Array(ticks - 1).fill({}), values)).toBe(text);
});

/** The tests that random behaviours make, worked out here from the variables alone. */
const TRUTH = {
  a: ({ a }) => ({ holds: a }),
  b: ({ b }) => ({ holds: b }),
  true: () => ({ holds: true }),
  "n > 2": ({ n }) => ({ holds: n > 2, left: n, right: 2 }),
  "n % 2 == 0": ({ n }) => ({ holds: n % 2 === 0, left: n % 2, right: 0 }),
};

test("on random behaviours, `active` agrees with the trace, cited values are real, and explaining changes nothing", () => {
  let cited = 0;
  const holdsTrue = (made, script) => {
    const plain = play(made);
    const { agent, runtime } = play(made, { compile });
    const visits = new Map(walkBehaviour(made.root).map((visit) => [visit.element.id, visit]));
    const traced = plain.agent.tracer;
    let values = [];
    plain.agent.tracer = { ...traced, exit: (...args) => traced.exit(...args) && values.push(plain.agent.get("n")) };
    for (const step of script) {
      const before = new Set(plain.agent.active().map(({ element }) => element.id));
      values = [plain.agent.get("n")];
      playStep(plain.agent, step);
      const log = new Set(plain.log.splice(0));
      const after = new Set(plain.agent.active().map(({ element }) => element.id));
      for (const { id, kind, active, text, tests } of explainTick([agent], () => playStep(agent, step))[0].reasons()) {
        const ended = log.has(`exit ${id} success`) || log.has(`exit ${id} failure`);
        const wasThere = log.has(`enter ${id}`) || before.has(id);
        const fault = (what) => new Error(`${id}: ${what}. ${text}`);
        if (kind === "transition" && active !== log.has(`take ${id}`)) throw fault("taken");
        if (kind === "state" && active !== wasThere) throw fault("occupied");
        // The trace does not tell whether a node that was halted had been ticked first.
        if (kind === "node" && (active ? !wasThere : ended || log.has(`enter ${id}`) || after.has(id)))
          throw fault("ticked");
        if (/undefined|NaN|\[object|needs \.|was in ,|not reached/.test(text)) throw fault("wording");
        for (const { owner, text: source, holds, left, right } of tests) {
          const { element } = visits.get(owner);
          if (!(element.when ?? element.params.when).includes(source) || !text.includes(source)) throw fault("source");
          const possible = values.map((n) => TRUTH[source]({ ...step, n }));
          if (!possible.some((truth) => truth.holds === holds && truth.left === left && truth.right === right))
            throw fault("values");
          cited++;
        }
      }
    }
    expect(runtime.snapshot()).toEqual(plain.runtime.snapshot());
  };
  fc.assert(fc.property(randomBehaviour, randomScript, holdsTrue), { seed: 5, numRuns: 120, endOnFailure: true });
  expect(cited).toBeGreaterThan(10_000);
});
