import { expect, test } from "vitest";
import { reportOn, runTrial } from "../../simulator/index.ts";
import { behaviour, machine, node } from "../runtime/builders.ts";
import { worldProject } from "./world.ts";

const runner = behaviour(
  machine("root", [
    { id: "rest", transitions: [{ id: "up", to: "fly", after: { expr: "pause" } }] },
    { id: "fly", do: node("go", "fly-to", { target: [50, 20], speed: 5 }) },
  ]),
  { pause: 1 },
);
const agents = [
  { id: "quick", agentType: "enemy", start: "west" },
  { id: "slow", agentType: "enemy", count: 2, start: "north", variables: { pause: 3 } },
];
const objects = [
  { id: "west", type: "start", at: [5, 20] },
  { id: "north", type: "start", at: [5, 32] },
];

function faultOf(check, script = []) {
  const project = worldProject({
    behaviour: runner,
    objects,
    scenario: { agents, script, checks: [{ name: "it", ...check }] },
  });
  return runTrial(project, { scenario: "main", seed: 1 }).faults[0];
}

test.each([
  [{ type: "reaches", agent: "quick", state: "fly", until: 1.1 }, null],
  [{ type: "reaches", agent: "slow", state: "fly", until: 2 }, 'slow-1 did not enter "fly" by 2 s.'],
  [{ type: "reaches", agent: "quick", state: "fly", times: 2 }, 'quick entered "fly" 1 of 2 times.'],
  [{ type: "never", agent: "slow-2", state: "fly", until: 2 }, null],
  [{ type: "never", agent: "quick", state: "fly" }, 'quick entered "fly" at 1.0 s.'],
  [{ type: "holds", agent: "quick", when: "speed < 5.5 and pause == 1" }, null],
  [{ type: "holds", agent: "quick", when: "speed == 0" }, 'quick broke "speed == 0" at 1.0 s.'],
  [{ type: "holds", agent: "quick", when: "speed == 0", state: "rest" }, null],
  [{ type: "holds", agent: "quick", when: "speed > 6", during: "sometime" }, 'quick never had "speed > 6".'],
  [{ type: "holds", agent: "quick", when: "position.x > 20", during: "end" }, null],
  [
    { type: "holds", agent: "slow", when: "true", state: "fly", until: 2 },
    'slow-1 was never in "fly" when "true" was due.',
  ],
  [{ type: "metric", agent: "slow", metric: "distance", min: 15, which: "total" }, null],
  [{ type: "metric", agent: "quick", metric: "deaths", min: 1 }, "quick had deaths 0, under 1."],
  [{ type: "beats", agent: "quick", other: "slow", metric: "distance", margin: 5 }, null],
  [{ type: "beats", agent: "quick", other: "slow", metric: "kills" }, "quick had kills 0, against 0 for slow."],
  [{ type: "never", agent: "nobody", state: "fly" }, 'No agent called "nobody" took part.'],
])("%j", (check, fault) => {
  expect(faultOf(check)).toBe(fault);
});

test("of a group, a check can ask for every one or for any", () => {
  const script = [{ at: 1, agent: "slow-2", damage: 100 }];
  const check = { type: "metric", agent: "slow", metric: "deaths", min: 1 };
  expect([faultOf(check, script), faultOf({ ...check, which: "any" }, script)]).toEqual([
    "slow-1 had deaths 0, under 1.",
    null,
  ]);
});

test("a check passes when its share of seeds is reached", () => {
  const checks = [0.95, 0.96].map((share) => ({ name: "it", type: "never", agent: "enemy", state: "fly", share }));
  const results = Array.from({ length: 20 }, (_, seed) => ({
    scenario: "main",
    seed,
    faults: Array(2).fill(seed === 7 ? "It did." : null),
  }));
  expect(reportOn(worldProject({ behaviour: runner, scenario: { checks } }), "main", results).checks).toMatchObject([
    { passed: true, failedSeeds: [7] },
    { passed: false, failedSeeds: [7] },
  ]);
});
