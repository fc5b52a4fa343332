import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coreFunctions } from "../../compiler/core/functions.ts";
import { decisionRules } from "../../compiler/decisions/registry.ts";
import { coreNodes } from "../../compiler/nodes/registry.ts";
import { OPERATIONS } from "../../runtime/agents/operations.ts";
import { catalogueFor } from "../../runtime/bundle/behaviour-runtime.ts";
import { characters } from "../../runtime/characters.ts";
import { checkLoneFile } from "../../schemas/checks/check-project.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { INSTRUCTION_SIZE, OP } from "../../schemas/program/instructions.ts";
import { WORLD_OPERATIONS } from "../../schemas/program/world-operations.ts";
import { walkFile } from "../../schemas/walk.ts";
import { library } from "./library.ts";
import { faultIn, programOf } from "./run-case.ts";

const folder = new URL("./cases/", import.meta.url);
const cases = new Map(
  readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), "utf8"))]),
);

test.each([...cases.keys()])("%s", (name) => {
  const given = cases.get(name);
  const file = readProjectFile("case.behaviour.json", JSON.stringify(given.behaviour));
  const problems = checkLoneFile(file, catalogueFor({ ...library, dimensions: given.script.dimensions }));
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(faultIn(given)).toBeUndefined();
});

test("a case that expects something else fails, and says where", () => {
  const wrong = structuredClone(cases.get("two-hits-keep-their-own-amounts.json"));
  wrong.expect[1].variables.n = 60;
  expect(faultIn(wrong)).toBe('traced, tick 1: variables should be {"n":60}, but is {"n":35}');
});

test("the cases enter every rule, and hold every instruction, operation and function", () => {
  const seen = new Set();
  for (const given of cases.values()) {
    const { code, operations } = programOf(given, true);
    const entered = new Set(given.expect.flatMap(({ log = [] }) => log));
    for (let at = 0; at < code.length; at += INSTRUCTION_SIZE) seen.add(Object.keys(OP)[code[at]]);
    for (const name of operations) seen.add(name);
    for (const [, name] of JSON.stringify([given.behaviour, given.behaviours]).matchAll(/(\w+)\(/g))
      seen.add(`${name}()`);
    for (const { element } of [given.behaviour, ...Object.values(given.behaviours ?? {})].flatMap(walkFile)) {
      if (entered.has(`enter ${element.id}`)) seen.add(`node ${element.type}`).add(element.params?.rules);
    }
    for (const field of ["savesAt", "patch"]) if (given[field]) seen.add(field);
  }
  const wanted = [
    ...[...coreNodes, ...decisionRules, ...characters.nodes].map(({ type }) => `node ${type}`),
    ...[...coreFunctions, ...characters.functions].map(({ name }) => `${name}()`),
    ...Object.keys(OP),
    ...Object.keys(OPERATIONS),
    ...Object.entries(WORLD_OPERATIONS).flatMap(([name, { needs }]) => (needs.includes("World") ? [] : name)),
    ...["scxml", "savesAt", "patch"],
  ];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});
