// Plan and Plan action are nodes that each port runs itself, rather than from compiled code.
import { describe, expect, test } from "vitest";
import { playJob, throughJson, WAYS } from "../conformance/play-job.ts";
import { faultInAnswer, programOf, textOf } from "../conformance/run-case.ts";
import { opened } from "../recorder/flown.ts";
import { behaviour, check, node, parent, set, wait } from "../runtime/builders.ts";
import { diceFor } from "../runtime/random-project.ts";
import { portNames, usePorts } from "./each-port.ts";

const runners = usePorts();

function randomPlan(seed) {
  const { pick, roll } = diceFor(seed);
  const effect = () =>
    pick([
      { variable: "n", value: pick(["n + 1", "n * 2", "n - 1", "0"]) },
      { variable: "a", value: pick(["true", "not a"]) },
      { variable: "p", value: "p + point(1, n)" },
      { variable: "ours", value: "ours + 1" },
    ]);
  const actions = Array.from({ length: 2 + roll(4) }, (_, at) => {
    const params = {
      when: pick([undefined, "a", "n < 4", "p.x > 0"]),
      effects: Array.from({ length: 1 + roll(2) }, effect),
      cost: pick([1, 1, 0, 2.5, { expr: "n" }, { expr: "random(0, 2)" }]),
      applies: roll(6) > 0,
    };
    return node(
      `action${at}`,
      "plan-action",
      params,
      pick([wait(`do${at}`, 0.2), wait(`do${at}`, 0), check(`do${at}`, "n != 2")]),
    );
  });
  // A dear step towards every goal, so that most can be reached.
  const effects = Object.entries({ n: "n + 1", a: "true", p: "p + point(1, 1)" }).map(([variable, value]) => ({
    variable,
    value,
  }));
  actions.push(node("plod", "plan-action", { effects, cost: 3 }, wait("do-plod", 0.1)));
  const params = {
    goal: pick(["n > 3", "n > 1 and a", "p.y > 2", "ours + n > 4"]),
    horizon: pick([2, 6, 12]),
    budget: pick([3, 500]),
    rethink: pick([undefined, 0.3]),
    retry: pick([0, 0.4]),
  };
  const root = parent("root", "sequence", node("plan", "plan", params, ...actions), set("anew", "n", "0"));
  return behaviour(root, { n: 0, a: false, p: [0, 0], ours: { type: "number", scope: "team" } });
}

describe.each(portNames)("%s", (port) => {
  test("makes the same plans as JavaScript", async () => {
    let steps = 0;
    for (let seed = 1; seed <= 100; seed++) {
      const [way, script] = [WAYS[seed % WAYS.length], { ticks: 16, dt: 0.1, agents: 2 }];
      const programs = textOf(programOf({ behaviour: randomPlan(seed), script }, way === "explaining"));
      const job = { programs, script, way, savesAt: [0, 5, 15] };
      const expected = throughJson(playJob(job));
      expect(faultInAnswer(expected, throughJson(await runners[port].play(job)), way), `seed ${seed}`).toBeUndefined();
      steps += expected.flatMap(({ log }) => log).filter((entry) => entry.startsWith("enter do")).length;
    }
    expect(steps).toBeGreaterThan(300);
  });

  test("records its plans so that they replay as they ran", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const script = { ticks: 16, dt: 0.1, agents: 2 };
      const programs = textOf(programOf({ behaviour: randomPlan(seed), script }, false));
      const { recording } = await runners[port].play({ programs, script, way: "untraced", records: {} });
      const { departures, agentTicks } = opened(Buffer.from(recording, "base64"));
      expect([departures.first, agentTicks], `seed ${seed}`).toEqual([[], 32]);
    }
  });
});
