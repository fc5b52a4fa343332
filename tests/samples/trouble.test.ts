import { describe, expect, test } from "vitest";
import { scenarioNames } from "../../schemas/project.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { Simulation, TroubleSpotter } from "../../simulator/index.ts";
import { SAMPLE_NAMES, sampleProject } from "./sample.ts";

/** All of them, whether or not they are marked as intended. */
function alarmsOf(project, scenario) {
  const simulation = new Simulation(project, { scenario, explains: true });
  const spotter = new TroubleSpotter(simulation);
  while (simulation.tick < simulation.length) {
    simulation.step();
    spotter.stepped();
  }
  return { alarms: spotter.alarms, checksum: simulation.checksum() };
}

const projects = Object.fromEntries(SAMPLE_NAMES.map((name) => [name, sampleProject(name)]));

describe.each(SAMPLE_NAMES)("the %s sample", (sample) => {
  const project = projects[sample];

  test.each(scenarioNames(project))("raises no alarm in %s", (scenario) => {
    expect(alarmsOf(project, scenario).alarms).toEqual([]);
  });

  test("runs the same with a spotter as without", () => {
    const plain = new Simulation(project);
    while (plain.tick < plain.length) plain.step();
    expect(alarmsOf(project, undefined).checksum).toBe(plain.checksum());
  });
});

// Its strikers take turns by a shared variable.
const released = await sampleProject("../tests/fixtures/releases/0.1/projects/drone");

const fields = (values) => (element) => Object.assign(element, values);
const params = (values) => (element) => fields({ params: { ...element.params, ...values } })(element);
const removed = fields({ disabled: true });
const retyped = (from, to) => (element) => fields({ when: element.when.replace(from, to) })(element);
const withChild = (type) => (element) => element.children.push({ id: "added", type });
const reversed = (key) => (element) => element[key].reverse();

// The fault; where it is planted, as sample, scenario, behaviour and id; how; and the alarm's kind, id and words.
// biome-ignore format: a table
const PLANTED = [
  ["a misspelt awaited event", "drone commander soldier stand-down", fields({ on: "order.rset" }), "unsent stand-down", "Did you mean “order.rest”?"],
  ["a misspelt sent event", "drone commander commander send-flankers", params({ event: "order.og" }), "unheard send-flankers", "One waits for “order.go”"],
  ["an event sent to the wrong agent", "drone commander commander send-chasers", params({ to: "self" }), "unheard send-chasers", "to its own agent"],
  ["a misspelt text", "drone commander soldier to-flank", retyped("flanker", "flankr"), "misspelt to-flank", "'flanker'"],
  ["a flipped comparison", "drone chase-and-guard guard spot-again", retyped("playerDistance <", "playerDistance >"), "flipped spot-again", "point the same way"],
  ["a flipped way in", "drone chase-and-guard guard spot", retyped("playerDistance <", "playerDistance >"), "flipped spot", "Is one of them flipped?"],
  ["a lost not", "maze territory warden gone-for-4-s", retyped("not ", ""), "flipped the-player-is-back", "point the same way"],
  ["a tree's threshold that is far off", "toolbox decisions-tree decide-sentry near", params({ when: "playerDistance < 0.14" }), "never-true near", "playerDistance was between"],
  ["a state that is left at once", "maze personalities ghost far-enough", retyped("+ 4", "- 8"), "cut-short far-enough", "never gets to do its work"],
  ["a state that comes late", "car unstuck-and-warp racer fell", removed, "late still-stuck", "expects that by 2 s"],
  ["a state that a check forbids", "maze junctions roamer junction", removed, "unexpected skip", "forbids that"],
  ["a wrong formation", "drone area-defence sentinel claim", params({ formation: "wall" }), "failing claim", 'no formation "wall"'],
  ["a threshold out of range", "drone ranks-and-healing trooper as-good-as-new", fields({ when: "health > 100" }), "out-of-range as-good-as-new", "does not go over 100"],
  ["a threshold that is never reached", "maze personalities ghost too-close", fields({ when: "playerDistance < 0.01" }), "never-true too-close", "playerDistance was between"],
  ["a time that is ten times too long", "drone spawner wrecker they-keep-coming", fields({ after: 120 }), "long-wait they-keep-coming", "waits for 120 s"],
  ["a wait in milliseconds", "drone commander commander after-ambushers", params({ seconds: 500 }), "long-wait after-ambushers", "not milliseconds"],
  ["a target that is nobody", "drone chase-and-guard guard follow", params({ target: { expr: "spawner" } }), "failing follow", "its target, spawner, is nobody"],
  ["a wrong marker", "drone ranks-and-healing trooper fly-to-bay", params({ marker: "Bay" }), "failing fly-to-bay", 'no marker "Bay"'],
  ["a speed of 0", "drone chase-and-guard guard walk-the-beat", params({ speed: 0 }), "zero walk-the-beat", "speed at 0"],
  ["no way on", "drone chase-and-guard guard back-on-duty", removed, "dead-end return", "no transition is taken when it is done"],
  ["the wrong result awaited", "car unstuck-and-warp racer try-again", fields({ done: "failure" }), "dead-end unstuck", "waits for failure"],
  ["no way in", "maze territory warden the-player-enters", removed, "unreachable awake", "No transition can lead to"],
  ["no way back", "drone ranks-and-healing trooper as-good-as-new", removed, "dead-end heal", "no transition of its own"],
  ["a transition masked by an earlier one", "maze junctions roamer corridor", reversed("transitions"), "masked junction", "comes before it and wins"],
  ["swapped priorities", "plane search search search-band", reversed("children"), "masked at-floor", "has no condition"],
  ["a plain selector", "plane search search search-band", fields({ type: "selector" }), "passed-over search-band", "Reactive selector"],
  ["a sequence for a parallel", "drone rage keeper hunt", fields({ type: "sequence" }), "endless hunt", "never succeeds"],
  ["a variable never cleared", "released attack-runs striker end-turn", removed, "never-cleared my-turn", "attacker is set by"],
  ["a variable never set", "plane landing landing plan-length", removed, "never-set lined-up", "nothing ever sets glideLength"],
  ["two nodes on one control", "plane follow-and-shoot warplane attack", withChild("hold-pitch"), "overridden keep-aiming", "“Hold pitch” set the stick after"],
  ["two states that flicker", "drone slots loomer left-behind", fields({ when: "slotDistance > 0.01" }), "flip-flop arrived", "Flips between"],
  ["a crash", "plane search pursuit re-engage", removed, "crash", "Crashed during"],
  ["a limit that is never lifted", "car shortcut-and-train racer lift-limit", removed, "stuck steer", "nothing presses the gas"],
];

test.each(PLANTED)("%s is flagged", (_fault, place, plant, expected, words) => {
  const [sample, scenario, name, id] = place.split(" ");
  const project = sample === "released" ? released : projects[sample];
  const behaviour = structuredClone(project.behaviour.get(name));
  plant(walkBehaviour(behaviour.root).find(({ element }) => element.id === id).element);
  const { alarms } = alarmsOf({ ...project, behaviour: new Map(project.behaviour).set(name, behaviour) }, scenario);
  const lines = alarms.map(({ kind, element, text }) => `${kind} ${element.id} ${text}`);
  expect(lines.filter((line) => line.startsWith(`${expected} `)).join("\n"), lines.join("\n")).toContain(words);
});
