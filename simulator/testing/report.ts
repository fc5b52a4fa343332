import { type Project, scenarioNames } from "../../schemas/project.ts";
import type { Trial, TrialResult } from "./trial.ts";

export interface CheckReport {
  name: string;
  passed: boolean;
  /** The share of seeds in which it must hold. */
  share: number;
  failedSeeds: number[];
  /** Why each of `failedSeeds` failed. */
  reasons: string[];
}

export interface ScenarioReport {
  name: string;
  seeds: number;
  checks: CheckReport[];
}

/** A scenario with no checks has nothing to run for. */
export function planTrials(project: Project, seeds: readonly number[], scenarios = scenarioNames(project)): Trial[] {
  const checked = scenarios.filter((name) => project.scenario.get(name)?.checks?.length);
  return checked.flatMap((scenario) => seeds.map((seed) => ({ scenario, seed })));
}

/** `results` may come in any order, and may hold other scenarios' too. */
export function reportOn(project: Project, name: string, results: readonly TrialResult[]): ScenarioReport {
  const own = results.filter(({ scenario }) => scenario === name).sort((a, b) => a.seed - b.seed);
  const checks = (project.scenario.get(name)?.checks ?? []).map(({ name, share = 1 }, index) => {
    const failed = own.filter(({ faults }) => faults[index] !== null);
    return {
      name,
      // 19 of 20 must count as 0.95, whichever way the product rounds. A share of 0 asks nothing, which is a fault.
      passed: share > 0 && own.length - failed.length >= share * own.length - 1e-9,
      share,
      failedSeeds: failed.map(({ seed }) => seed),
      reasons: failed.map(({ faults }) => faults[index] ?? ""),
    };
  });
  return { name, seeds: own.length, checks };
}
