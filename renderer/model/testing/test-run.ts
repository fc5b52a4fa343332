import { create } from "zustand";
import { hasErrors } from "../../../schemas/problems/problem.ts";
import type { Project } from "../../../schemas/project.ts";
import {
  checkAll,
  planTrials,
  reportOn,
  type ScenarioReport,
  shareOut,
  type TrialResult,
  type TrialRunner,
} from "../../../simulator/index.ts";
import { flushPending } from "../../ui/pending.ts";
import { projectOf, useDocuments } from "../document/index.ts";

interface TestRun {
  firstSeed: number;
  seedCount: number;
  /** By scenario, each with the project that it is true of. */
  reports: ReadonlyMap<string, { report: ScenarioReport; project: Project }>;
  /** Only while it runs. */
  progress: { done: number; total: number } | undefined;
  fault: string | undefined;
}

export const useTests = create<TestRun>(() => ({
  firstSeed: 1,
  seedCount: 20,
  reports: new Map(),
  progress: undefined,
  fault: undefined,
}));

let runners: TrialRunner[] = [];

/** One core is left to the editor and the preview. */
export function startRunners(project: Project, trialCount: number): TrialRunner[] {
  return Array.from({ length: Math.min(trialCount, Math.max(1, navigator.hardwareConcurrency - 1)) }, () => {
    const worker = new Worker(new URL("./trial.worker.ts", import.meta.url), { type: "module" });
    worker.postMessage(project);
    return {
      run: (trial) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<TrialResult>) => resolve(data);
          worker.onerror = (event) => {
            event.preventDefault();
            reject(new Error(event.message));
          };
          worker.postMessage(trial);
        }),
      stop: () => worker.terminate(),
    };
  });
}

/** Scenarios that had finished keep their results. */
export function cancelTests(): void {
  for (const runner of runners) runner.stop();
  useTests.setState({ progress: undefined });
}

/** Runs the checks of these scenarios, or of all, on the project as it stands, saved or not. */
export async function runTests(scenarios?: string[]): Promise<void> {
  flushPending();
  cancelTests();
  const documents = useDocuments.getState();
  if (hasErrors(checkAll([...documents.files.values()]))) {
    useTests.setState({ fault: "The project has errors. Mend those listed under Problems first." });
    return;
  }
  const project = projectOf(documents);
  const { firstSeed, seedCount } = useTests.getState();
  const trials = planTrials(
    project,
    Array.from({ length: seedCount }, (_, index) => firstSeed + index),
    scenarios,
  );
  const results: TrialResult[] = [];

  function record(result: TrialResult): void {
    useTests.setState({ progress: { done: results.push(result), total: trials.length } });
    const report = reportOn(project, result.scenario, results);
    if (report.seeds < seedCount) return;
    useTests.setState(({ reports }) => ({ reports: new Map(reports).set(report.name, { report, project }) }));
  }

  useTests.setState({ progress: { done: 0, total: trials.length }, fault: undefined });
  runners = startRunners(project, trials.length);
  await shareOut(trials, runners, record).catch((error: Error) => useTests.setState({ fault: error.message }));
  useTests.setState({ progress: undefined });
}

useDocuments.subscribe((now, before) => {
  if (now.folder === before.folder) return;
  cancelTests();
  useTests.setState({ reports: new Map(), fault: undefined });
});
