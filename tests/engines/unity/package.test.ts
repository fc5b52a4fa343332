import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { read } from "../../host/scratch.ts";
import { PACKAGE } from "./project.ts";

const paths = readdirSync(PACKAGE, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
const metas = paths.filter((path) => path.endsWith(".meta"));
const guidOf = (meta) => read(PACKAGE, meta).match(/^fileFormatVersion: 2\r?\nguid: ([0-9a-f]{32})\r?$/m)[1];

test("each file and folder has a .meta, and none is left over (run scripts/unity-meta.mjs)", () => {
  const wanted = paths.filter((path) => !metas.includes(path)).map((path) => `${path}.meta`);
  expect(metas.toSorted()).toEqual(wanted.toSorted());
});

test("it has the licence, since an install by git URL copies only its own folder", () => {
  expect(read(PACKAGE, "LICENSE.md")).toBe(read("LICENSE"));
});

test("no GUID is repeated", () => {
  expect(new Set(metas.map(guidOf)).size).toBe(metas.length);
});

test("the components keep the GUIDs that scenes refer to them by", () => {
  const components = ["SortieWorld", "SortieEntity", "SortieAgent", "SortieAnimationEvents"];
  expect(components.map((name) => guidOf(`Unity/Components/${name}.cs.meta`))).toEqual([
    "ba2a5c67a4ad3c0fb99f257c6fe1e2b4",
    "0f2b273787cb7aa2c836621cf7fb5035",
    "f2e1a2319bfc02f4a9e6f3957c7e1150",
    "0964f1dd0d8921a78d4f3f0aec57dcdd",
  ]);
});

test("every script belongs to an assembly definition, or Unity would leave it out", () => {
  const roots = paths.filter((path) => path.endsWith(".asmdef")).map((path) => path.replace(/[^/]*$/, ""));
  expect(paths.filter((path) => path.endsWith(".cs") && !roots.some((root) => path.startsWith(root)))).toEqual([]);
});
