import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Project } from "../../schemas/project.ts";
import { shareOut, type Trial, type TrialResult, type TrialRunner } from "../../simulator/index.ts";

/** One for each core, but no more than there is work for. */
function startRunners(project: Project, trialCount: number, buildFolder: string): TrialRunner[] {
  return Array.from({ length: Math.min(availableParallelism(), trialCount) }, () => {
    const worker = new Worker(join(buildFolder, "trial-worker.js"), { workerData: project });
    return {
      async run(trial) {
        worker.postMessage(trial);
        const [result] = await once(worker, "message");
        return result as TrialResult;
      },
      stop: () => void worker.terminate(),
    };
  });
}

export async function runOnThreads(
  project: Project,
  trials: readonly Trial[],
  buildFolder: string,
  progress: { update(share: number): void; end(): void },
): Promise<TrialResult[]> {
  const results: TrialResult[] = [];
  const runners = startRunners(project, trials.length, buildFolder);
  await shareOut(trials, runners, (result) => progress.update(results.push(result) / trials.length)).finally(
    progress.end,
  );
  return results;
}
