import type { Value } from "../../runtime/index.ts";
import type { Project } from "../../schemas/project.ts";
import type { Trial, TrialResult } from "./trial.ts";
import { agentsToVary, meanOf, type Variation, withVariation } from "./variation.ts";

export interface Sweep {
  scenario: string;
  /** Every combination is run. */
  vary: { name: string; values: Value[] }[];
  seeds: number[];
  /** One agent or group. By default all that have the variables. */
  agent?: string;
}

export interface SweepRow extends Variation {
  /** Means over the seeds and the varied agents. `passRate` is the share of the scenario's checks that held. */
  metrics: Record<string, number | null>;
  runs: { seed: number; metrics: Record<string, number | null> }[];
}

const MOST_TRIALS = 1_000_000;

function variationsOf(project: Project, { scenario, vary, agent }: Sweep): Variation[] {
  const agents = agentsToVary(
    project,
    scenario,
    vary.map(({ name }) => name),
    agent,
  );
  const combinations = vary.reduce<Record<string, Value>[]>(
    (earlier, { name, values }) =>
      earlier.flatMap((each) => [...new Set(values)].map((value) => ({ ...each, [name]: value }))),
    [{}],
  );
  return combinations.map((values) => ({ agents, values }));
}

/** Throws, before anything is run, if a name or value does not suit. */
export function planSweep(project: Project, sweep: Sweep): Trial[] {
  const { scenario, seeds, vary } = sweep;
  if (vary.reduce((count, { values }) => count * values.length, seeds.length) > MOST_TRIALS) {
    throw new Error(`A sweep can have at most ${MOST_TRIALS} runs.`);
  }
  return variationsOf(project, sweep).flatMap((variation) => {
    withVariation(project, scenario, variation);
    return seeds.map((seed) => ({ scenario, seed, variation }));
  });
}

/** In the order of the values. `results` may be in any order, and need not be complete. */
export function sweepRows(project: Project, sweep: Sweep, results: readonly TrialResult[]): SweepRow[] {
  const byValues = new Map<string, SweepRow["runs"]>();
  for (const { variation, seed, metrics, faults } of results.toSorted((a, b) => a.seed - b.seed)) {
    const key = JSON.stringify(variation?.values);
    if (!byValues.has(key)) byValues.set(key, []);
    byValues
      .get(key)!
      .push({ seed, metrics: { ...metrics, passRate: meanOf(faults.map((fault) => Number(fault === null))) } });
  }
  return variationsOf(project, sweep).map((variation) => {
    const runs = byValues.get(JSON.stringify(variation.values)) ?? [];
    const names = [...new Set(runs.flatMap(({ metrics }) => Object.keys(metrics)))];
    const metrics = Object.fromEntries(names.map((name) => [name, meanOf(runs.map((run) => run.metrics[name]))]));
    return { ...variation, metrics, runs };
  });
}

/** A spreadsheet would run text that starts like a formula, and turn "1-2" or "007" into a date or number. */
function cell(value: Value | undefined): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const text = Array.isArray(value) ? `(${value.join(", ")})` : (value ?? "");
  const guarded = /^[\s=+\-@\d.']|^(true|false)$/i.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** With a byte-order mark, without which Excel takes it for the local encoding. */
export function sweepCsv(rows: readonly SweepRow[]): string {
  const varied = Object.keys(rows[0]?.values ?? {});
  const measured = [...new Set(rows.flatMap(({ metrics }) => Object.keys(metrics)))];
  const lines = rows.map(({ values, metrics }) => [
    ...varied.map((name) => values[name]),
    ...measured.map((name) => metrics[name]),
  ]);
  return `\uFEFF${[[...varied, ...measured], ...lines].map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
