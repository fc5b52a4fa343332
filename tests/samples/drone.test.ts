import { expect, test } from "vitest";
import { describeRows, faultsOf, sampleProject, withDisabled } from "./sample.ts";

describeRows("drone", {
  "chase-and-guard": { behaviour: "guard", disable: ["lose", "leash-ends"], check: "A chase ends in a return" },
  "attack-runs": { behaviour: "striker", disable: ["take-turn"], check: "Only one attacks at a time" },
  commander: { behaviour: "commander", disable: ["send-flankers"], check: "A flanker takes its side" },
  "area-defence": { behaviour: "sentinel", disable: ["move"], check: "It shrinks to fit the narrows" },
  rage: { behaviour: "keeper", disable: ["alarm"], check: "A theft enrages its keepers" },
  "ranks-and-healing": { behaviour: "trooper", disable: ["claim-rank-2"], check: "The hurt fall back" },
  spawner: { behaviour: "wrecker", disable: ["they-keep-coming"], check: "Destroying it ends the threat" },
  slots: { behaviour: "loomer", disable: ["hold"], check: "They loom over the player" },
  patrol: { behaviour: "sentry", disable: ["turn-back"], check: "It never goes past its range" },
  hazard: { behaviour: "hazard", disable: ["at-the-other-end"], check: "It goes back and forth" },
});

test.each([
  ["chase-and-guard", "guard", "time-to-check", "An objective is visited"],
  ["ranks-and-healing", "trooper", "fly-to-bay", "The badly hurt are healed"],
  ["commander", "commander", "name-goal", "The ambusher waits at the objective"],
  ["spawner", "hatchling", "fly-out", "Losses are replaced, and take a slot"],
])("%s also fails without %s's %s", (scenario, behaviour, id, check) => {
  expect(faultsOf(withDisabled(sampleProject("drone"), behaviour, [id]), scenario)).toHaveProperty([check]);
});

test.each([
  ["fit", "It shrinks to fit the narrows"],
  ["facePlayer", "It ends level with the player"],
])("area-defence fails without the formation's %s", (setting, check) => {
  const project = sampleProject("drone");
  project.formation.get("shield")[setting] = false;
  project.level.get("galleries").objects.find(({ type }) => type === "formation").heading = 0;
  expect(faultsOf(project, "area-defence")).toHaveProperty([check]);
});
