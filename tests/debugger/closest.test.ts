import fc from "fast-check";
import { expect, test } from "vitest";
import { Debugger } from "../../debugger/index.ts";
import { pastOf } from "../../renderer/model/run/element-past.ts";
import { loadSample } from "../benchmarks/samples.ts";
import { behaviour, machine } from "../runtime/builders.ts";
import { worldProject } from "../simulator/world.ts";

const OPERATORS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

const cases = fc.record({
  operator: fc.constantFrom(...Object.keys(OPERATORS)),
  limit: fc.integer({ min: -6, max: 6 }),
  isNumberLeft: fc.boolean(),
  isNegated: fc.boolean(),
  seconds: fc.constantFrom(undefined, 0.05, 10),
  steps: fc.array(fc.record({ n: fc.integer({ min: -4, max: 4 }), isAway: fc.nat(5).map((n) => n === 0) }), {
    minLength: 12,
    maxLength: 12,
  }),
});

test("“came closest” and “last held” agree with a search of every tick, and are said only of a test that fails now", () => {
  const seen = new Set();
  function agrees({ operator, limit, isNumberLeft, isNegated, seconds, steps }) {
    const comparison = isNumberLeft ? `${limit} ${operator} n` : `n ${operator} ${limit}`;
    const when = isNegated ? `not (${comparison})` : comparison;
    const holds = (n) => (isNumberLeft ? OPERATORS[operator](limit, n) : OPERATORS[operator](n, limit)) !== isNegated;
    // The other state makes the very same test, and must not be cited.
    const states = [
      {
        id: "here",
        transitions: [
          { id: "leave", to: "away", when: "isAway" },
          { id: "asked", when, for: seconds },
        ],
      },
      {
        id: "away",
        transitions: [
          { id: "back", to: "here", when: "not isAway" },
          { id: "twin", when },
        ],
      },
    ];
    const run = new Debugger(worldProject({ behaviour: behaviour(machine("root", states), { n: 0, isAway: false }) }));
    const isHere = () => run.simulation.frame().agents[0].state === "here";
    const ticks = [];
    for (const step of steps) {
      for (const [variable, value] of Object.entries(step))
        run.intervene({ type: "set", agent: "enemy", variable, value });
      const wasHere = isHere();
      run.step();
      // The first state's transitions are looked at on the tick on which the machine starts.
      const now = { tick: run.tick, n: step.n, isTested: wasHere || run.tick === 1 };
      ticks.push(now);
      const tested = ticks.filter(({ isTested }) => isTested);
      const margins = tested.map(({ n }) => Math.abs(n - limit));
      const held = tested.findLast(({ n }) => holds(n));
      const nearest = new Set(margins).size > 1 && tested[margins.lastIndexOf(Math.min(...margins))];
      const best = now.isTested && !holds(now.n) && (held ?? nearest);
      const hasGaps = ticks.some(({ tick, isTested }) => !isTested && tick > (held?.tick ?? 0));
      const found = expect.stringMatching(new RegExp(`was ${best?.n}$`));
      expect(pastOf(run, "enemy", { behaviour: "main", id: "asked" }).closest).toMatchObject(
        best
          ? [{ tick: best.tick, held: !!held, hasGaps, found, asked: `${isNegated ? "not " : ""}${comparison}` }]
          : [],
      );
      seen.add(best ? `${held ? "held" : "closest"}${hasGaps ? " with gaps" : ""}` : "nothing");
    }
  }
  fc.assert(fc.property(cases, agrees), { seed: 3, numRuns: 80, endOnFailure: true });
  expect([...seen].sort()).toEqual(["closest", "closest with gaps", "held", "held with gaps", "nothing"]);
});

test("nothing came closest in a transition whose state has been left", () => {
  const run = new Debugger(loadSample("plane"), { scenario: "follow-and-shoot" });
  run.seek(9 * 60);
  const { id } = run.inquiry
    .why("hunter", run.tick - 1)
    .find(({ text }) => text.startsWith("“fuel low, or no enemy left”"));
  expect(pastOf(run, "hunter", { behaviour: "warplane", id }).closest).toEqual([]);
});
