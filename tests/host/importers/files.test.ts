import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planDroppedImport } from "../../../host/importers/project/dropped.ts";
import { PROJECT, read, scratch, writeFiles } from "../scratch.ts";
import { importFile, importing, refusalOf } from "./importing.ts";
import { TILESET, tmx } from "./maps.ts";

const CHART = '<?xml version="1.0"?>\n<!-- a -- b -->\n<scxml>\n<state id="é">\n<invoke/></state></scxml>';
const TREE = '<root><BehaviorTree ID="Main"><Shout/></BehaviorTree></root>';

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${CHART.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${CHART}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CHART}`, "utf16le").swap16()],
  ["UTF-8 that calls itself UTF-16", CHART.replace("?>", ' encoding="utf-16"?>')],
  ["a declared legacy encoding", Buffer.from(CHART.replace("?>", ' encoding="ISO-8859-1"?>'), "latin1")],
])("a file is read with %s", async (_, content) => {
  const { behaviour, warnings } = await importing({ chart: content });
  expect(behaviour.root.states[0].id).toBe("é");
  expect(warnings).toEqual([expect.stringMatching(/^5: <invoke>/)]);
});

test.each([
  [`<scxml>${"<state>".repeat(100_000)}${"</state>".repeat(100_000)}</scxml>`, /^1: This is nested over/],
  [`${'{"data":'.repeat(100_000)}1${"}".repeat(100_000)}`, /^1: This is nested over/],
  ['<!DOCTYPE scxml [\n<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><scxml>&b;</scxml>', /^2: .*entities/],
  ["<scxml>\n<state>\n</scxml>", /^3: This XML is malformed/],
  [`<scxml ${'a="" '.repeat(1_000_000)}/>`, /^1: .*over 1000 attributes/],
  [`x,y\n1${" ".repeat(500_000)}z,2`, /^2: The x must be a plain number/],
  [TREE.replace("<Shout/>", `${'<Sequence _while="a">'.repeat(170)}${"</Sequence>".repeat(170)}`), /^1: .*too deep/],
  [`Here it is:\n${TREE}`, /^1: Sortie cannot import this kind of file/],
  ["<svg/>", /^1: Sortie cannot import this kind of file/],
  [Buffer.from(CHART, "latin1"), /^4: This character is not valid UTF-8/],
  ['<?xml version="1.0" encoding="runes"?><scxml/>', /^1: .*encoding "runes"/],
  ["", /^1: The file is empty/],
  [TILESET, /tileset, not a map/],
])("bad input %# is refused with its line and cause", async (text, refusal) => {
  expect(await refusalOf({ file: text })).toMatch(refusal);
});

test("a write that fails half way is taken back", async () => {
  const into = scratch({ "sortie.json": PROJECT });
  mkdirSync(join(into, "behaviours/Main.behaviour.json"), { recursive: true });
  await expect(importFile(join(scratch({ "a.xml": TREE }), "a.xml"), into)).rejects.toThrow(/Could not save/);
  expect(readdirSync(into).sort()).toEqual(["behaviours", "sortie.json"]);
});

test("importing a tree again replaces it, unless it was edited in Sortie", async () => {
  const [path, into] = [join(scratch({ "a.xml": TREE }), "a.xml"), scratch()];
  await importFile(path, into);
  const { behaviours, behaviour } = await importFile(path, into);
  expect(behaviours).toMatchObject([{ name: "Main", updated: true }]);
  writeFiles(into, { [behaviours[0].file]: { ...behaviour, note: "Mine" } });
  expect((await importFile(path, into)).behaviours[0].name).toBe("Main-2");
  expect(read(into, behaviours[0].file)).toContain("Mine");
});

test("of files dropped together, those that others name are not imported by themselves", () => {
  const drop = (files, location) =>
    planDroppedImport({
      files: Object.entries(files).map(([name, text]) => ({ name, base64: btoa(text), location })),
      folder: ".",
      project: [],
    });
  const caller = '<root><include path="parts/a.xml"/><BehaviorTree ID="Top"><Main/></BehaviorTree></root>';
  const plan = drop({ "rock.tsx": TILESET, "a.xml": TREE, "cave.tmx": tmx(), "top.xml": caller });
  expect([...plan.behaviours, ...plan.levels].map(({ name }) => name)).toEqual(["Top", "Main", "cave"]);
  expect(plan.problems).toEqual([]);
  expect(drop({ "a.xml": TREE, "art.png": "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff" })).toMatchObject({
    behaviours: [{ name: "Main" }],
    problems: [{ severity: "warning", file: "art.png" }],
  });
  expect(drop({ "cave.tmx": tmx() }).missing).toEqual(["sets/rock.tsx"]);
  expect(drop({ "cave.tmx": tmx() }, join(scratch({ "sets/rock.tsx": TILESET }), "cave.tmx")).missing).toEqual([]);
  expect(drop({ "a.xml": TREE, "bad.xml": "<root>" })).toMatchObject({ write: [], problems: [{ file: "bad.xml" }] });
});
