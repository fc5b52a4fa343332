import { expect, test } from "vitest";
import { Simulation } from "../../simulator/index.ts";
import { describeRows, faultsOf, sampleProject, withDisabled } from "./sample.ts";

describeRows("stealth", {
  suspicion: { behaviour: "guard", disable: ["glimpses"], check: "A glimpse brings a look" },
  "thrown-stone": { behaviour: "guard", disable: ["go-to-noise"], check: "The nearest goes to where the stone fell" },
  search: { behaviour: "guard", disable: ["cross-it-off"], check: "They give up" },
  radio: { behaviour: "guard", disable: ["take-the-place"], check: "The sighting reaches it with its place" },
  "melee-turns": { behaviour: "guard", disable: ["keep-away"], check: "The rest circle" },
  "cover-and-flank": { behaviour: "guard", disable: ["go-to-flank"], check: "The flanker gets round to the side" },
});

const project = sampleProject("stealth");

function withChange(from, to) {
  const text = JSON.stringify(project.behaviour.get("guard"));
  expect(text).toContain(from);
  return { ...project, behaviour: new Map(project.behaviour).set("guard", JSON.parse(text.replaceAll(from, to))) };
}

test.each([
  ["suspicion", "is-sure", "Seen well, the thief raises the alarm"],
  ["thrown-stone", "finds-nothing", "The nearest goes back to its round"],
  ["radio", "radio-the-team", "It runs there"],
])("in %s, without %s, “%s” fails", (scenario, id, check) => {
  expect(Object.keys(faultsOf(withDisabled(project, "guard", [id]), scenario))).toContain(check);
});

test.each([
  ["suspicion", "if(seen == none, 20,", "if(seen == none, 0,", "The meter falls again"],
  ["suspicion", "25 + 200 * clarity", "225", "A glimpse brings no alarm"],
  ["search", ',"except":"searched"', "", "None is tried twice"],
  ["melee-turns", "holders('strike') < 2", "true", "Whoever strikes holds one of two places", '"capacity":2'],
  ["cover-and-flank", '"rest":8', '"rest":1', "One grenade in 8 s for the whole team"],
])("in %s, with %s as %s, “%s” fails", (scenario, from, to, check, capacity = undefined) => {
  const changed = withChange(from, to);
  const guard = JSON.stringify(changed.behaviour.get("guard"));
  if (capacity) changed.behaviour.set("guard", JSON.parse(guard.replace(capacity, '"capacity":5')));
  expect(Object.keys(faultsOf(changed, scenario))).toContain(check);
});

test("a stone that falls nearer to the east guard brings that one", () => {
  const thrower = JSON.parse(JSON.stringify(project.behaviour.get("thrower")).replace("[21,7]", "[28,7]"));
  const faults = faultsOf(
    { ...project, behaviour: new Map(project.behaviour).set("thrower", thrower) },
    "thrown-stone",
  );
  expect(Object.keys(faults)).toEqual(
    expect.arrayContaining(["The east guard stays on its round", "The nearest goes to where the stone fell"]),
  );
});

test("seen from outside, at most two swing at once, and grenades are 8 s apart", () => {
  function watch(scenario, measure) {
    const simulation = new Simulation(project, { scenario, seed: 11 });
    return Array.from({ length: 24 * 60 }, () => {
      simulation.step();
      return simulation.tick % 4 === 0 ? measure(simulation.frame()) : 0;
    });
  }
  const swinging = watch(
    "melee-turns",
    ({ agents }) => agents.filter(({ threats }) => threats?.some(({ kind }) => kind === "swing")).length,
  );
  expect(Math.max(...swinging)).toBe(2);
  const flying = watch("cover-and-flank", ({ shots }) => shots.filter(({ lob }) => lob).length);
  const thrownAt = flying.flatMap((count, tick) => (count > 0 && flying[tick - 4] === 0 ? tick / 60 : []));
  expect(thrownAt.slice(1).map((at, index) => at - thrownAt[index] >= 8)).toEqual([true, true]);
});
