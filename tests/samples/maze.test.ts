import { expect, test } from "vitest";
import { describeRows, faultsOf, sampleProject, withDisabled } from "./sample.ts";

describeRows("maze", {
  personalities: { behaviour: "ghost", disable: ["ahead-of-player"], check: "The ambusher heads for a point ahead" },
  chase: { behaviour: "hunter", disable: ["close-in"], check: "It rests on top of the player" },
  territory: { behaviour: "warden", disable: ["the-player-enters"], check: "It wakes for the player" },
  imperfect: { behaviour: "blunderer", disable: ["now-and-then"], check: "It blunders off" },
  junctions: { behaviour: "roamer", disable: ["skip"], check: "The dreamer skips every other one" },
});

test("the dreamer is stuck in its dead end without Follow the corridor", () => {
  const project = withDisabled(sampleProject("maze"), "roamer", ["follow"]);
  expect(faultsOf(project, "junctions")).toHaveProperty(["A dead end turns it back"]);
});

test("the warden leaves its zone once Keep within is taken out", () => {
  const project = sampleProject("maze");
  const awake = project.behaviour.get("warden").root.states.find(({ id }) => id === "awake");
  [awake.do] = awake.do.children;
  expect(faultsOf(project, "territory")).toHaveProperty(["It never leaves its zone"]);
});

test("the blunderer decides too often once Think every is taken out", () => {
  const project = sampleProject("maze");
  const blunderer = project.behaviour.get("blunderer");
  [blunderer.root] = blunderer.root.children;
  expect(faultsOf(project, "imperfect")).toHaveProperty(["It decides at most every eighth tick"]);
});
