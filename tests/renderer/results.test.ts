import { expect, test } from "vitest";
import { givesSameResults } from "../../renderer/model/run/used-by-run.ts";
import { checkResults } from "../../renderer/model/testing/check-results.ts";
import { planSweep } from "../../simulator/index.ts";
import { behaviour, node } from "../runtime/builders.ts";
import { worldProject } from "../simulator/world.ts";

const variables = {
  range: { type: "number", default: 5, min: 1, max: 9 },
  mood: { type: "text", default: "calm", choices: ["calm", "angry"] },
};
const holds = (name, when) => ({ name, type: "holds", agent: "enemy", when });
const projectOf = ({ root = {}, checks = [] } = {}) =>
  worldProject({
    behaviour: behaviour({ ...node("root", "cue", { name: "roar" }), ...root }, variables),
    scenario: { checks },
  });

test.each([
  [{ root: { name: "Shout", note: "Loudly." } }, true],
  [{ root: { params: { name: "growl" } } }, false],
  [{ checks: [holds("Near", "range < 9")] }, false],
])("a chart outlasts the edit %j: %s", (edit, isKept) => {
  expect(givesSameResults(projectOf(), projectOf(edit), "main")).toBe(isKept);
});

test.each([
  ["range", 10, '"range" must be at most 9, not 10.'],
  ["mood", "sad", '"mood" must be one of calm, angry, not "sad".'],
])("a sweep of %s refuses %s", (name, value, message) => {
  expect(() => planSweep(projectOf(), { scenario: "main", seeds: [1], vary: [{ name, values: [value] }] })).toThrow(
    message,
  );
});

test("results follow their checks when those are removed, renamed or changed", () => {
  const checks = [holds("A", "range < 1"), holds("B", "range < 2"), holds("C", "range < 3")];
  const report = { checks: checks.map(({ name }, at) => ({ name, failedSeeds: [at] })) };
  const edited = projectOf({ checks: [holds("Renamed", "range < 2"), holds("C", "range < 4")] });
  expect(checkResults(edited, "main", { report, project: projectOf({ checks }) })).toEqual([
    { name: "Renamed", failedSeeds: [1] },
    undefined,
  ]);
});
