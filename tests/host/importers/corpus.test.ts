import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importFile } from "./importing.ts";

const corpus = process.env.SORTIE_CORPUS;
const readJson = (...path) => JSON.parse(readFileSync(join(corpus, ...path), "utf8"));
const expected = (kind) => (corpus ? Object.entries(readJson(kind, "expected.json")) : []);
const charts = corpus
  ? readdirSync(join(corpus, "scxml"), { recursive: true }).filter((path) => path.endsWith(".scxml"))
  : [];
const DT = 0.01;
const TICKS_TO_SETTLE = 3;

async function imported(kind, path) {
  const result = await importFile(join(corpus, kind, path));
  expect(result.errors).toEqual([]);
  return result;
}

describe.skipIf(!corpus)("the corpus", () => {
  test.each(charts)("%s goes through its states", async (path) => {
    const file = readJson("scxml", path.replace(/scxml$/, "json"));
    // This case's first expectation departs from the W3C algorithm.
    const { initialConfiguration, events } = /more-parallel.test10\./.test(path) ? file.legacySemantics : file;
    const { trace } = await imported("scxml", path);
    let tick = path.includes("w3c") ? TICKS_TO_SETTLE : 0;
    const wanted = [[tick, initialConfiguration]];
    const steps = events.map(({ after = 0, event, nextConfiguration }) => {
      tick += 1 + Math.ceil(after / 1000 / DT);
      wanted.push([tick, nextConfiguration]);
      return { tick, send: [event.name] };
    });
    const lines = trace(tick + 1, steps, DT);
    expect(wanted.map(([at]) => lines[at].states.toSorted())).toEqual(wanted.map(([, states]) => states.toSorted()));
  });

  test.each(expected("btcpp"))("%s has its trees", async (path, { trees, mainTree, includes }) => {
    const { behaviours, trace } = await imported("btcpp", path);
    for (const { id, nodes } of trees) expect(behaviours.find(({ name }) => name === id).sourceNodes).toBe(nodes);
    if (includes.length === 0) expect(behaviours).toHaveLength(trees.length);
    if (mainTree) expect(behaviours[0].name).toBe(mainTree);
    expect(trace(20)).toHaveLength(20);
  });

  test.each(expected("behavior3"))("%s has its trees", async (path, { trees }) => {
    const { behaviours, project, trace } = await imported("behavior3", path);
    const counts = behaviours.map(({ name, sourceNodes }) => `${project.behaviour.get(name).name} ${sourceNodes}`);
    expect(counts.sort()).toEqual(trees.map(({ title, nodes }) => `${title} ${nodes}`).sort());
    expect(trace(20)).toHaveLength(20);
  });

  test.each(expected("tiled"))("%s has its objects and walls", async (path, map) => {
    const { levels, project, missing } = await imported("tiled", path);
    const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);
    expect(missing).toEqual([]);
    expect(levels.map(({ sourceObjects }) => sourceObjects)).toEqual(
      map.levels?.map(({ entities }) => sum(entities)) ?? [map.objectCount],
    );
    for (const [index, { name, sourceObjects }] of levels.entries()) {
      const { objects = [] } = project.level.get(name);
      expect(objects.length).toBeGreaterThanOrEqual(sourceObjects);
      for (const grid of objects.filter(({ type }) => type === "tiles")) {
        const layer = (map.tileLayers ?? map.levels[index].layers).find((each) => each.name === grid.name);
        expect(grid.rows.join("").replaceAll(".", "")).toHaveLength(layer.nonEmptyCells ?? layer.nonZeroIntGridCells);
      }
    }
  });
});
