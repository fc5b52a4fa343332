import { create } from "zustand";
import { messageOf } from "../../../common/message-of.ts";
import type { Value } from "../../../schemas/formats/values.ts";
import type { Project } from "../../../schemas/project.ts";
import {
  planSweep,
  type Sweep,
  type SweepRow,
  shareOut,
  sweepRows,
  type TrialResult,
  type TrialRunner,
} from "../../../simulator/index.ts";
import { projectOf, useDocuments } from "../document/index.ts";
import { startRunners } from "../testing/test-run.ts";

const MILLISECONDS_BETWEEN_CHARTS = 200;

/** What is left out is chosen for the user. */
export interface SweepChoices {
  scenario?: string;
  agent?: string;
  name?: string;
  values?: string;
  seedCount: number;
  metric?: string;
}

interface SweepRun {
  choices: SweepChoices;
  /** With the project that it is true of, and how many of its runs were made. */
  outcome: { sweep: Sweep; rows: SweepRow[]; project: Project; done: number; total: number } | undefined;
  /** Only while it runs. */
  progress: { done: number; total: number } | undefined;
  fault: string | undefined;
}

export const useSweep = create<SweepRun>(() => ({
  choices: { seedCount: 10 },
  outcome: undefined,
  progress: undefined,
  fault: undefined,
}));

let runners: TrialRunner[] = [];
let showResults = () => {};

/** The runs that had finished stay on the chart. */
export function cancelSweep(): void {
  for (const runner of runners) runner.stop();
  showResults();
  showResults = () => {};
  useSweep.setState({ progress: undefined });
}

export async function runSweep(scenario: string, agent: string, name: string, values: Value[], seedCount: number) {
  cancelSweep();
  const project = projectOf(useDocuments.getState());
  const seeds = Array.from({ length: seedCount }, (_, index) => index + 1);
  const sweep = { scenario, agent, vary: [{ name, values }], seeds };
  const results: TrialResult[] = [];
  let shownAt = 0;
  try {
    const trials = planSweep(project, sweep).sort((a, b) => a.seed - b.seed);
    showResults = () => {
      shownAt = performance.now();
      const progress = { done: results.length, total: trials.length };
      useSweep.setState({
        outcome: { sweep, rows: sweepRows(project, sweep, results), project, ...progress },
        progress,
      });
    };
    useSweep.setState({ fault: undefined });
    showResults();
    runners = startRunners(project, trials.length);
    await shareOut(trials, runners, (result) => {
      results.push(result);
      if (performance.now() - shownAt > MILLISECONDS_BETWEEN_CHARTS) showResults();
    });
  } catch (error) {
    useSweep.setState({ fault: messageOf(error) });
  }
  cancelSweep();
}

useDocuments.subscribe((now, before) => {
  if (now.folder === before.folder) return;
  cancelSweep();
  useSweep.setState(useSweep.getInitialState());
});
