import { describe, expect, test } from "vitest";
import { walkBehaviour } from "../../schemas/walk.ts";
import { Simulation } from "../../simulator/index.ts";
import { describeRows, faultsOf, sampleProject, withDisabled } from "./sample.ts";

describeRows("plane", {
  duel: { behaviour: "warplane", disable: ["open-fire"], check: "Ace beats easy" },
  "six-states": { behaviour: "warplane", disable: ["go-home"], check: "Is rearmed on its strip" },
  takeoffs: { behaviour: "takeoff", disable: ["guns-ahead"], check: "Comes back high" },
  search: { behaviour: "stay-flying", disable: ["ground-near"], check: "Keeps clear of the ground" },
  "follow-and-shoot": { behaviour: "pursuit", disable: ["aim"], check: "Shoots it down" },
  "follow-and-shoot-mirrored": { behaviour: "pursuit", disable: ["aim"], check: "Shoots it down" },
  turning: { behaviour: "turn-around", disable: ["go-under"], check: "Slow goes under" },
  bomb: { behaviour: "bombing", disable: ["in-lob-range"], check: "The lobbed bomb hits" },
  landing: { behaviour: "landing", disable: ["cut-engine"], check: "Bomber lands from far west" },
  "low-fuel": { behaviour: "warplane", disable: ["go-home"], check: "Fills its tank" },
  "difficulty-curve": { behaviour: "warplane", disable: ["keep-difficulty"], check: "Ends as an ace" },
});

const project = sampleProject("plane");

function finished(scenario, seed, from = project) {
  const simulation = new Simulation(from, { scenario, seed });
  while (simulation.tick < simulation.length) simulation.step();
  return simulation.summary().agents;
}

const withAgents = (scenario, changes) => ({
  ...project,
  scenario: new Map([[scenario, { ...project.scenario.get(scenario), ...changes }]]),
});

describe("the warplane", () => {
  test.each([
    ["six-states", "warplane", "fly-again", "Takes off again"],
    ["takeoffs", "takeoff", "loop-to-front", "Is on its way back"],
    ["search", "search", "at-floor", "Stays in the band"],
    ["search", "search", "at-ceiling", "Stays in the band"],
    ["search", "search", "at-edge", "Turns before the end"],
    ["turning", "turn-around", "go-over", "Fast goes over the top"],
    ["turning", "turn-around", "near-stall", "Near the stall it gains speed first"],
    ["bomb", "warplane", "choose-bomb", "One bomb for the plane, and no bullet"],
    ["bomb", "bombing", "high-and-short", "High bombs from above"],
    ["landing", "landing", "climb-first", "Too low, it first gains the height that it will lose"],
  ])("in %s needs %s's %s", (scenario, behaviour, id, check) => {
    expect(Object.keys(faultsOf(project, scenario))).toEqual([]);
    expect(Object.keys(faultsOf(withDisabled(project, behaviour, [id]), scenario))).toContain(check);
  });

  test("misses its mark if it reckons with the drag of its present attitude", () => {
    const landing = structuredClone(project.behaviour.get("landing"));
    const { element } = walkBehaviour(landing.root).find(({ element }) => element.id === "cut-engine");
    element.when = element.when.replace("dragAt(glidePitch)", "dragAt(pitch)");
    const mistaken = { ...project, behaviour: new Map(project.behaviour).set("landing", landing) };
    expect(Object.keys(faultsOf(mistaken, "landing"))).toContain("Fighter touches down mid-strip at its landing speed");
  });

  test("hunts alike in a level and in its mirror image", () => {
    const [right] = finished("follow-and-shoot", 3);
    const [left] = finished("follow-and-shoot-mirrored", 3);
    expect(left.visited).toEqual(right.visited);
    expect(Math.abs(left.metrics.shots - right.metrics.shots)).toBeLessThanOrEqual(3);
  });

  test.each([
    ["ace", "normal"],
    ["normal", "easy"],
  ])("as %s outscores %s", (better, worse) => {
    const agents = [
      { id: better, agentType: better, start: "red-sky", respawn: 2 },
      { id: worse, agentType: worse, start: "blue-sky", respawn: 2, player: true },
    ];
    const duels = [1, 2, 3, 4].map((seed) => finished("duel", seed, withAgents("duel", { agents })));
    expect(duels.reduce((lead, [a, b]) => lead + a.metrics.score - b.metrics.score, 0)).toBeGreaterThan(0);
  });

  test.each(["scout", "fighter", "raider", "bomber"])(
    "as a %s lands beside a hill, and takes off again",
    (agentType) => {
      const [red, decoy] = project.scenario.get("low-fuel").agents;
      expect(faultsOf(withAgents("low-fuel", { agents: [{ ...red, agentType }, decoy] }), "low-fuel")).toEqual({});
    },
  );
});
