import { expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { behaviour, node, parent, wait } from "../runtime/builders.ts";
import { problemsIn } from "./problems.ts";

const VARIABLES = { heat: 1, out: 0, on: false };
const problemsOf = (root) => problemsIn({ "a.behaviour.json": behaviour(root, VARIABLES) });
const fuzzy = (changes) =>
  node("f", "fuzzy", {
    inputs: [{ value: { expr: "heat" }, sets: [{ name: "hot", fullFrom: 1, fullTo: 1, to: 1 }] }],
    outputs: [{ variable: "out", sets: [{ name: "fan" }] }],
    rules: [{ first: "hot", result: "fan" }],
    ...changes,
  });

test.each([
  [{}, undefined],
  [{ rules: [{ first: "hott", result: "fan" }] }, 'error: "f" has no "hott" to use here. Did you mean "hot"?'],
  [{ rules: [{ first: "hot" }] }, 'error: The rule at place 1 in "f" needs its "result" parameter (Then).'],
  [
    { rules: [{ first: "hot", result: "fan" }, 3] },
    'error: The rule at place 2 in "f" must be an object in { }, not 3.',
  ],
  [{ rules: "hot" }, 'error: "rules" must be a list in [ ], not "hot".'],
  [
    { outputs: [{ variable: "on", sets: [{ name: "fan" }] }] },
    'error: "on" holds true or false, but Writes must hold a number.',
  ],
  [{ outputs: [{ sets: [{ name: "fan", to: { expr: "1" } }] }] }, 'error: "to" must be a number, not {"expr":"1"}.'],
  [
    { outputs: [{ sets: [{ name: "fan", from: 2 }] }] },
    'warning: The corners of the set "fan" are not in order from left to right.',
  ],
])("a table with %j", (changes, problem) => {
  expect(problemsOf(fuzzy(changes)).toSorted()[0]).toBe(problem);
});

test("a branch away from its decision is a warning", () => {
  expect(problemsOf(parent("s", "selector", parent("o", "option", wait("w"))))).toContain(
    'warning: "o" belongs straight under Utility selector. Here it only runs its child.',
  );
});

test("rows are written in the order of their columns, without defaults, and keep what is unknown", () => {
  const root = fuzzy({ rules: [{ mine: 1, result: "fan", connective: "is", first: "hot" }] });
  expect(writeDocument("behaviour", behaviour(root), standardCatalogue)).toContain(
    '{ "first": "hot", "result": "fan", "mine": 1 }',
  );
});
