import { expect, test } from "vitest";
import { describeRows, faultsOf, sampleProject, withDisabled } from "./sample.ts";

describeRows("platformer", {
  crawler: { behaviour: "crawler", disable: ["at-a-ledge"], check: "It turns at the ledge" },
  hopper: { behaviour: "hopper", disable: ["jump-at-player"], check: "It lands where the player was" },
  swooper: { behaviour: "swooper", disable: ["swoop"], check: "It dives at the player" },
  pursuit: { behaviour: "pursuer", disable: ["follow"], check: "It follows up to the bridge" },
  boss: { behaviour: "boss", disable: ["two-thirds-are-gone"], check: "It goes through three phases" },
});

const project = sampleProject("platformer");

test.each([
  ["crawler", "crawler", "at-a-wall", "It turns at the wall"],
  ["crawler", "crawler", "lands", "It crawls on below"],
  ["crawler", "pusher", "swing", "It falls when pushed off"],
  ["hopper", "hopper", "rested", "It crouches on the spot first"],
  ["swooper", "swooper", "fly-home", "It returns and dives again"],
  ["boss", "boss", "pick-volley", "Phase 3 brings the volley"],
  ["boss", "dodger", "swipe", "Every attack can be dodged"],
  ["boss", "dodger", "charge", "Every attack can be dodged"],
  ["boss", "dodger", "stomp", "Every attack can be dodged"],
])("in %s, without the %s's %s, “%s” fails", (scenario, behaviour, id, check) => {
  expect(Object.keys(faultsOf(withDisabled(project, behaviour, [id]), scenario))).toContain(check);
});

test.each([
  ['"noRepeat":true', "Never the same attack twice running"],
  ['"committed":true', "No attack is cut short"],
])("without the boss's %s, “%s” fails", (setting, check) => {
  const boss = JSON.parse(
    JSON.stringify(project.behaviour.get("boss")).replaceAll(setting, setting.replace("true", "false")),
  );
  const behaviour = new Map(project.behaviour).set("boss", boss);
  expect(Object.keys(faultsOf({ ...project, behaviour }, "boss"))).toContain(check);
});
