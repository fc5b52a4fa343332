import type { Trial, TrialResult } from "./trial.ts";

/** A thread that runs one trial at a time. */
export interface TrialRunner {
  run(trial: Trial): Promise<TrialResult>;
  stop(): void;
}

/** Each runner takes the next trial as it comes free. All are stopped at the end, and at the first that fails. */
export async function shareOut(
  trials: readonly Trial[],
  runners: readonly TrialRunner[],
  onResult: (result: TrialResult) => void,
): Promise<void> {
  let next = 0;
  async function work(runner: TrialRunner): Promise<void> {
    while (next < trials.length) onResult(await runner.run(trials[next++]!));
  }
  try {
    await Promise.all(runners.map(work));
  } finally {
    next = trials.length;
    for (const runner of runners) runner.stop();
  }
}
