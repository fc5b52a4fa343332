export { checkAll } from "./checks/check-all.ts";
export { Simulation, type SimulationOptions } from "./simulation.ts";
export { agentChoices, metricChoices, stateChoices } from "./testing/choices.ts";
export { observerFor } from "./testing/condition-judge.ts";
export { shareOut, type TrialRunner } from "./testing/pool.ts";
export { type CheckReport, planTrials, reportOn, type ScenarioReport } from "./testing/report.ts";
export { runTrial, type Trial, type TrialResult } from "./testing/trial.ts";
export { traceBehaviour } from "./trace.ts";
