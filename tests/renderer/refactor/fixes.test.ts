import { expect, test } from "vitest";
import { projectOf } from "../../../renderer/model/document/index.ts";
import { fixesFor } from "../../../renderer/model/problems/fixes.ts";
import { behaviour, ENEMY, LEVEL, loadWith, messages, problems, SCENARIO, state } from "./project.ts";

const offered = () => problems().flatMap(fixesFor);
const labels = () => offered().map(({ label }) => label);
const apply = (label) =>
  offered()
    .find((fix) => fix.label === label)
    .run();

const withTransition = (fields) => ({
  root: { id: "root", type: "machine", states: [{ id: "idle", transitions: [{ id: "t", ...fields }] }] },
});

test.each([
  ['Change to "health"', withTransition({ when: "helth < 3 or helth > 9" })],
  ['Add the variable "cornered"', withTransition({ when: "not cornered" })],
  ['Change to "idle"', withTransition({ to: "idel", after: 1 })],
  ["Remove the transition", withTransition({ to: "nowhere", after: 1 })],
  ['Change to "wait"', { root: { id: "root", type: "wiat", params: { seconds: 1 } } }],
  ['Change to "speed"', { root: { id: "root", type: "chase", params: { sped: 1 } } }],
  ['Change to "abs"', withTransition({ when: "abz(health) > 1" })],
  ['Change to "idle"', withTransition({ when: "in('idel')" })],
  ["Remove that target", withTransition({ to: ["idle", "nowhere"], after: 1 })],
  ["Remove it", { ...withTransition({ after: 1 }), flavour: 1 }],
])("a problem's fix ends it: %s", (label, fields) => {
  loadWith({ [ENEMY]: fields });
  apply(label);
  expect(messages()).toEqual([]);
});

test("a fix changes the name only where it plays the part that is wrong", () => {
  loadWith({ [ENEMY]: withTransition({ when: "helth < 3 and 'helth' != 'x'" }) });
  apply('Change to "health"');
  expect(behaviour("enemy").root.states[0].transitions[0].when).toBe("health < 3 and 'helth' != 'x'");
});

test("words in a name are not taken for a fix", () => {
  loadWith({ [ENEMY]: { root: { id: "root", type: 'x". Did you mean "wait"?' } } });
  expect(labels()).toEqual([]);
});

test("a fix does nothing once the file has changed under it", () => {
  loadWith({ [ENEMY]: { ...withTransition({ to: "nowhere", after: 1 }), flavour: 1 } });
  const stale = offered().find(({ label }) => label === "Remove the transition");
  apply("Remove it");
  stale.run();
  expect(behaviour("enemy").root.states[0].transitions).toHaveLength(1);
});

test("a link with settings keeps them when its target is mended", () => {
  const objects = [
    { id: "north", type: "waypoint", at: [0, 0], links: [{ to: "suoth", cost: 2 }] },
    { id: "south", type: "waypoint", at: [0, -5] },
  ];
  loadWith({ [LEVEL]: { objects }, [SCENARIO]: { agents: [] } });
  apply('Change to "south"');
  expect(projectOf(state()).level.get("cave").objects[0].links).toEqual([{ to: "south", cost: 2 }]);
});

test.each([
  ["plane", ["Remove the happening"]],
  ["playr", ['Change to "player"', "Remove the happening"]],
])("the player is offered for a missing agent only after a slip of one letter: %s", (agent, expected) => {
  loadWith({ [ENEMY]: withTransition({ after: 1 }), [SCENARIO]: { script: [{ at: 1, agent }] } });
  expect(labels()).toEqual(expected);
  apply(expected[0]);
  expect(messages()).toEqual([]);
});
