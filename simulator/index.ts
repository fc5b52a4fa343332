export { checkAll } from "./checks/check-all.ts";
export { type Jumper, jumpersIn } from "./checks/jumpers.ts";
export { Simulation, type SimulationOptions } from "./game/simulation.ts";
export { traceBehaviour } from "./game/trace.ts";
export { agentChoices, metricChoices, stateChoices } from "./testing/choices.ts";
export { observerFor } from "./testing/observer.ts";
export { shareOut, type TrialRunner } from "./testing/pool.ts";
export { type CheckReport, planTrials, reportOn, type ScenarioReport } from "./testing/report.ts";
export { planSweep, type Sweep, type SweepRow, sweepCsv, sweepRows } from "./testing/sweep.ts";
export { runTrial, type Trial, type TrialResult } from "./testing/trial.ts";
export { type Tunable, tunablesOf, type Variation, withVariation } from "./testing/variation.ts";
export {
  type Alarm,
  agentsInWords,
  isIntended,
  keyOfAlarm,
  type MergedAlarm,
  mergeRepeats,
  troubleAmong,
} from "./trouble/alarm.ts";
export { OF_ANY_GAME } from "./trouble/detectors.ts";
export { TroubleSpotter } from "./trouble/simulation-spotter.ts";
export { Spotter } from "./trouble/spotter.ts";
export { AgentSubject } from "./trouble/subject.ts";
