import type { ScenarioCheck } from "../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../schemas/project.ts";
import { Simulation } from "../game/simulation.ts";
import { holdsJudge } from "./condition-judge.ts";
import { foregoneOutcome } from "./foregone.ts";
import type { Judge } from "./judge.ts";
import { beatsJudge, metricJudge } from "./metric-judges.ts";
import { neverJudge, reachesJudge } from "./state-judges.ts";
import { troubleJudge } from "./trouble-judge.ts";
import { outcomeOf, type Variation, withVariation } from "./variation.ts";

/** One run of a scenario, to be judged. */
export interface Trial {
  scenario: string;
  seed: number;
  /** For a sweep. */
  variation?: Variation;
}

export interface TrialResult extends Trial {
  /** For each check in order: why it failed, or null if it held. */
  faults: (string | null)[];
  /** Of a variation: the means over the agents that it is about. */
  metrics?: Record<string, number | null>;
}

function judgeFor(simulation: Simulation, check: ScenarioCheck): Judge {
  const { game, project } = simulation;
  switch (check.type) {
    case "reaches":
      return reachesJudge(game, check);
    case "never":
      return neverJudge(game, check);
    case "holds":
      return holdsJudge(game, check, project);
    case "metric":
      return metricJudge(game, check);
    case "beats":
      return beatsJudge(game, check);
    case "no-trouble":
      return troubleJudge(simulation);
  }
}

/** Throws if the scenario cannot start. */
export function runTrial(original: Project, trial: Trial): TrialResult {
  const { scenario, seed, variation } = trial;
  const project = variation ? withVariation(original, scenario, variation) : original;
  const explains = project.scenario.get(scenario)?.checks?.some(({ type }) => type === "no-trouble");
  const simulation = new Simulation(project, { scenario, seed, explains });
  const { game } = simulation;
  const judges = (simulation.scenario.checks ?? []).map((check): Judge => {
    const foregone = foregoneOutcome(check, simulation.scenario, project);
    return foregone ? { verdict: () => foregone.reason } : judgeFor(simulation, check);
  });
  game.journal.listener = {
    enter(actor, { kind, id }) {
      if (kind === "state") for (const judge of judges) judge.onEnter?.(actor, id);
    },
  };
  while (simulation.tick < simulation.length) {
    simulation.step();
    for (const judge of judges) judge.afterTick?.();
  }
  return {
    ...trial,
    faults: judges.map((judge) => judge.verdict() ?? null),
    metrics: variation && outcomeOf(game, variation),
  };
}
