import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { importsUnder } from "./imports.ts";

const LAYERS = ["ui", "model", "views", "app"];

/** The rule of docs/architecture.md that an import breaks, if any. */
function ruleBrokenBy([from, to]) {
  const [, layer, folder] = from.split("/");
  const [top, otherLayer, otherFolder] = to.split("/");
  if (!LAYERS.includes(layer)) return undefined;
  if (top !== "renderer")
    return layer === "ui" && !["common", "schemas"].includes(top) ? "ui/ knows no run and no host" : undefined;
  if (LAYERS.indexOf(otherLayer) > LAYERS.indexOf(layer)) return "imports run one way";
  if (layer === "views" && otherLayer === "views" && folder !== otherFolder) return "no view imports another";
  if (layer === "model" && /\.tsx$|\.css$|^renderer\/ui\/.*index\.ts$/.test(to)) return "model/ has no components";
  return undefined;
}

test("the renderer has its four layers, and no other folder", () => {
  const folders = readdirSync("renderer", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).filter((name) => !LAYERS.includes(name))).toEqual([]);
});

test("model/ has no components", () => {
  expect(readdirSync("renderer/model", { recursive: true }).filter((path) => /\.(tsx|css)$/.test(path))).toEqual([]);
});

test("every import keeps to the layers", () => {
  const imports = importsUnder(["renderer"]);
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(ruleBrokenBy).map((each) => `${each.join(" → ")}: ${ruleBrokenBy(each)}`)).toEqual([]);
});

test.each([
  ["ui/a.tsx", "renderer/model/b/c.ts"],
  ["ui/a.tsx", "simulator/b.ts"],
  ["model/a/b.ts", "renderer/views/c/d.ts"],
  ["model/a/b.ts", "renderer/ui/index.ts"],
  ["views/a/b.tsx", "renderer/views/c/d.tsx"],
  ["views/a/b.tsx", "renderer/app/c.ts"],
])("%s may not import %s", (from, to) => {
  expect(ruleBrokenBy([`renderer/${from}`, to])).toBeDefined();
});
