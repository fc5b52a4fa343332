import { expect, test } from "vitest";
import { SAMPLE_NAMES, SAMPLES } from "../../samples/sample.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
/** All twenty of every scenario take several minutes. Before a release, set SORTIE_SEEDS to a range never tried. */
const SEEDS = process.env.SORTIE_SEEDS ?? "1..3";

test.each(SAMPLE_NAMES)("every scenario of the %s sample has checks, and they pass", { timeout: 600_000 }, (name) => {
  const run = sortie(SAMPLES, "test", name, "--seeds", SEEDS, "--json");
  const { scenarios } = run.json();
  expect(scenarios.filter(({ checks }) => checks.length === 0)).toEqual([]);
  expect(scenarios.flatMap(({ checks }) => checks.filter(({ passed }) => !passed))).toEqual([]);
  expect(run.status).toBe(0);
});
