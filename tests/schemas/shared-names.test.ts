import { expect, test } from "vitest";
import { behaviour } from "../runtime/builders.ts";
import { document, problemsIn } from "./problems.ts";

const node = (type, params, id = type) => ({ id, type, params });
const keeper = node("influence-map", { name: "threat", layers: [{ source: "enemies" }] });
const picker = (params) => ({ ...node("pick-point", params), children: [node("succeed", {})] });
const walker = (root, fields) => ({ ...behaviour(root), body: "walker", ...fields });
const level = document("level", {
  bounds: { min: [0, 0], max: [20, 20] },
  objects: [{ id: "w", type: "waypoint", at: [5, 5], tags: ["cover"] }],
});
const problems = (root, other = keeper, fields = {}) =>
  problemsIn({ "a.behaviour.json": walker(root), "b.behaviour.json": walker(other, fields), "l.level.json": level });

const reading = (name) => ({
  id: "m",
  type: "machine",
  states: [{ id: "a", transitions: [{ id: "t", to: "b", when: `influence('${name}', position) > 1` }] }, { id: "b" }],
});

test.each([
  ["a transition", reading],
  ["a formula", (name) => node("wait", { seconds: { expr: `influence('${name}', position)` } })],
  ["a criterion", (map) => picker({ criteria: [{ by: "influence", map }] })],
  ["a layer", (map) => node("influence-map", { name: "sum", layers: [{ source: "map", map }] })],
])("a misspelt map in %s is a warning", (_where, rootWith) => {
  expect(problems(rootWith("threat"))).toEqual([]);
  expect(problems(rootWith("thraet"))).toEqual([
    'warning: No Influence map keeps a map called "thraet". Did you mean "threat"?',
  ]);
});

test("a default name is checked, but only while it is in use", () => {
  expect(problems(picker({ criteria: [{ by: "cover" }] }))).toEqual([]);
  expect(problems(picker({ criteria: [{ by: "influence" }] }))).toEqual([
    'warning: No Influence map keeps a map called "danger".',
  ]);
});

test("a misspelt tag is a warning", () => {
  const tagged = (tag) => problems(picker({ among: "waypoints", tag, criteria: [{ by: "cover" }] }));
  expect(tagged("cover")).toEqual([]);
  expect(tagged("covre")).toEqual(['warning: No waypoint in any level is tagged "covre". Did you mean "cover"?']);
});

test("a misspelt unit is a warning at both ends", () => {
  expect(problems(node("give-order", { unit: "sqaud", order: "go" }), node("take-orders", {}))).toEqual([
    'warning: Nobody takes orders as "sqaud". Did you mean "squad"?',
    'warning: Nobody gives orders to "squad". Did you mean "sqaud"?',
  ]);
});

test("a unit from a variable is any text that the variable could be given", () => {
  const taker = node("take-orders", { unit: { expr: "unit" } });
  const variables = { unit: { type: "text", default: "left", choices: ["left", "right"] } };
  const ordering = (unit) => problems(node("give-order", { unit, order: "go" }), taker, { variables });
  expect(ordering("right")).toEqual([]);
  expect(ordering("rihgt")).toEqual(['warning: Nobody takes orders as "rihgt". Did you mean "right"?']);
});

test("an unreadable behaviour might be the keeper", () => {
  const found = problemsIn({ "a.behaviour.json": walker(reading("threat")), "b.behaviour.json": "{" });
  expect(found.filter((problem) => problem.startsWith("warning"))).toEqual([]);
});
