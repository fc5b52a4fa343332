import { expect, test } from "vitest";
import { cyclesAmong, importsUnder } from "./imports.ts";

const LAYERS = ["common", "schemas", "compiler", "runtime", "simulator", "debugger", "host", "electron", "renderer"];

const imports = importsUnder(LAYERS);

test("no two folders import each other, at any depth", () => {
  expect(imports.length).toBeGreaterThan(1000);
  expect(cyclesAmong(imports)).toEqual([]);
});

test("the toolbox knows no body", () => {
  const isBodyInToolbox = ([from, to]) => from.startsWith("runtime/toolbox/") && to.startsWith("runtime/bodies/");
  expect(imports.filter(isBodyInToolbox)).toEqual([]);
});

test.each([
  ["siblings", "a/x.ts>b/x.ts b/y.ts>a/y.ts", 2],
  ["three folders, deep down", "r/a/p/x.ts>r/b/x.ts r/b/y.ts>r/c/x.ts r/c/y.ts>r/a/q/x.ts", 3],
  ["a folder and its parent", "a/x.ts>a/b/x.ts a/b/y.ts>a/y.ts", 2],
  ["nothing", "a/x.ts>a/y.ts a/y.ts>b/x.ts a/b/x.ts>a/x.ts", 0],
])("a cycle is found between %s", (_, text, steps) => {
  expect(cyclesAmong(text.split(" ").map((each) => each.split(">")))).toHaveLength(steps);
});
