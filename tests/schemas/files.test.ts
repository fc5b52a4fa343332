import { describe, expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { writeDocument } from "../../schemas/files/write.ts";
import { FILE_KINDS } from "../../schemas/formats/kinds.ts";
import { migrate } from "../../schemas/formats/migrations.ts";
import { jsonSchemaFor } from "../../schemas/json-schema.ts";
import { checkAll } from "../../simulator/index.ts";
import { fileOf } from "./problems.ts";

const CLEAN = `{
  "format": "sortie.behaviour",
  "version": 1,
  "variables": {
    "health": { "type": "number", "default": 100 }
  },
  "root": {
    "id": "low",
    "type": "condition",
    "params": { "when": "health < 30" }
  }
}
`;
const read = (text) => fileOf("guard.behaviour.json", text);
const rewritten = (text) => writeDocument("behaviour", read(text).document, standardCatalogue);
const placed = (text) => checkAll([read(text)]).map(({ line, column, message }) => `${line}:${column} ${message}`);

describe("a fault is placed", () => {
  test.each([
    ['"version": 1,', '"version": 1', "4:3 A comma is missing before this."],
    ['"version": 1,', '"version": 1, "version": 1,', '3:17 "version" is given twice.'],
    ['"version": 1', '"version": 2', "3:14 This file was saved by a newer Sortie"],
    ["sortie.behaviour", "sortie.level", '2:13 "format" must be "sortie.behaviour"'],
    ['"id": "low"', '"id": 7', '8:11 "id" must be text in quotes, not 7.'],
    ['"id": "low",', "", '7:11 "id" is missing.'],
    [
      '"number"',
      '"numbr"',
      '5:25 "type" must be one of "number", "boolean", "text", "point", "entity", "list", "tally", not "numbr". Did you mean "number"?',
    ],
    ["100", '"full"', '5:46 "health" must be a number, not "full".'],
    ["100", "NaN", "5:46 JSON has no NaN"],
    ["health < 30", "1 <\\thelth", '10:31 There is no variable "helth".'],
    ['  "root"', '<<<<<<< ours\n  "root"', "7:1 A merge conflict is unresolved here."],
  ])("%s as %s", (good, bad, problem) => {
    for (const lineEnd of ["\n", "\r\n"]) {
      expect(placed(CLEAN.replace(good, bad).replaceAll("\n", lineEnd))).toEqual([expect.stringContaining(problem)]);
    }
  });

  test("nesting without end is refused", () => {
    expect(placed("[".repeat(100_000))).toEqual(["1:401 This is nested over 400 deep."]);
  });
});

describe("the canonical form", () => {
  test("is kept byte for byte", () => {
    expect(rewritten(CLEAN)).toBe(CLEAN);
  });

  test("is the same whatever the key order, comments, commas, mark and defaults", () => {
    const messy = `\uFEFF{ // a guard
      "root": { "params": { "when": "health < 30", }, "children": [], "disabled": false, "type": "condition", "id": "low" },
      "editor": { "positions": {} }, "version": 1, "format": "sortie.behaviour",
      "variables": { "health": { "scope": "agent", "default": 1e2, "type": "number" } }, }`;
    expect([rewritten(messy), read(messy).hasComments]).toEqual([CLEAN, true]);
  });

  test("keeps unknown fields and node types", () => {
    const odd = CLEAN.replace('"condition"', '"own", "studio": { "b": [1], "a": null }');
    expect(JSON.parse(rewritten(odd))).toEqual(JSON.parse(odd));
  });

  test("keeps editor data of the wrong shape, which is only a warning", () => {
    const text = CLEAN.replace(
      '  "root"',
      '  "editor": { "positions": { "low": { "x": 1 } }, "collapsed": ["low"] },\n  "root"',
    );
    expect(checkAll([read(text)])).toMatchObject([
      { severity: "warning", line: 7, message: expect.stringContaining("(positions)") },
    ]);
    expect(JSON.parse(rewritten(text)).editor).toEqual({
      collapsed: ["low"],
      unreadable: { positions: { low: { x: 1 } } },
    });
  });

  test("treats __proto__ as a name like any other", () => {
    const text = CLEAN.replaceAll("health", "__proto__");
    expect([rewritten(text), placed(text)]).toEqual([text, []]);
    expect(placed(text.replace('"number"', "5"))).toEqual([expect.stringContaining('5:28 "type" must be one of')]);
  });
});

test("migrations run in order from the file's version, and raise it", () => {
  const step = (name) => ({ name, apply: (document) => ({ ...document, steps: [...document.steps, name] }) });
  const migrations = ["to 2", "to 3", "to 4"].map(step);
  expect(migrate({ version: 2, steps: [] }, 2, migrations)).toEqual({ version: 4, steps: ["to 3", "to 4"] });
});

test.each(FILE_KINDS)("the JSON Schema of a %s names its format", (kind) => {
  expect(jsonSchemaFor(kind, standardCatalogue).properties.format.const).toBe(`sortie.${kind}`);
});

test("a behaviour's JSON Schema knows each node's parameters", () => {
  const { allOf } = jsonSchemaFor("behaviour", standardCatalogue).definitions.node;
  const parallel = allOf.find((rule) => rule.if.properties.type.const === "parallel");
  expect(parallel.then.properties.params.properties.policy.enum).toEqual(["all", "any", "first", "count"]);
});
