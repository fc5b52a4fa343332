import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runOriginal } from "./btcpp-model.ts";
import { randomCase } from "./btcpp-random.ts";
import { importing } from "./importing.ts";

/** With the results that BehaviorTree.CPP 4.10 gave. */
const recorded = readFileSync(new URL("../../fixtures/btcpp-cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const TREES = 100 * Number(process.env.SORTIE_FUZZ ?? 1);

test.each(recorded)("$name gives the original's results", async ({ source, script, expect: lines }) => {
  const { errors, trace } = await importing({ "tree.xml": source });
  expect(errors).toEqual([]);
  expect(trace(script.ticks, script.steps, script.dt)).toMatchObject(lines);
});

test("the model gives the original's results", () => {
  for (const { source, script, expect: lines } of recorded.filter(({ name }) => name.startsWith("mixed"))) {
    expect(runOriginal(source, script)).toMatchObject(lines);
  }
});

test(`${TREES} random trees run as in the model, or have a warning`, { timeout: 600 * TREES }, async () => {
  let warned = 0;
  for (let seed = 1; seed <= TREES; seed++) {
    const { source, script } = randomCase(seed);
    const { errors, warnings, trace } = await importing({ "tree.xml": source });
    const others = warnings.filter((warning) => !warning.includes("marked as running"));
    expect([...errors, ...others], source).toEqual([]);
    if (warnings.length > 0) warned++;
    else expect(trace(script.ticks, script.steps), source).toMatchObject(runOriginal(source, script));
  }
  expect(warned).toBeLessThan(TREES / 10);
});
