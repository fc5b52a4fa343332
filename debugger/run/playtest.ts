import type { Scenario } from "../../schemas/formats/scenario.ts";
import type { ScenarioCheck } from "../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../schemas/project.ts";
import { Simulation } from "../../simulator/game/simulation.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../simulator/stage/frame.ts";
import { stateChoices } from "../../simulator/testing/choices.ts";
import { runTrial } from "../../simulator/testing/trial.ts";
import { type Variation, withVariation } from "../../simulator/testing/variation.ts";
import type { Recording } from "./recording.ts";

const MOST_CHECKS = 8;
/** The seeds that `sortie test` uses unless told otherwise. */
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

export interface Playtest {
  scenario: Scenario;
  /** New ones that it needs, for agents whose limits were varied. */
  agentTypes: Project["agent"];
  /** How it differs from the run that was played, as sentences. */
  caveats: string[];
}

function caveatsOf({ interventions }: Recording): string[] {
  const caveats: string[] = [];
  if (interventions.some(({ type }) => type === "answer")) caveats.push("It leaves out your answers to stand-ins.");
  if (interventions.some(({ type, tick }) => type === "edit" && tick > 0))
    caveats.push("Your edits hold from its start, so it may not play as you saw it.");
  return caveats;
}

/** The agent types that a variation adds to `project` get names that are free, and fit for files. */
function withTypesNamed(project: Project, varied: Project, scenario: Scenario): Omit<Playtest, "caveats"> {
  const agentTypes = new Map<string, NonNullable<ReturnType<Project["agent"]["get"]>>>();
  const isTaken = (name: string) =>
    [...project.agent.keys(), ...agentTypes.keys()].some((each) => each.toLowerCase() === name.toLowerCase());
  const agents = scenario.agents?.map((entry) => {
    const type = varied.agent.get(entry.agentType);
    if (!type || project.agent.has(entry.agentType)) return entry;
    const original = entry.agentType.slice(0, -` (${entry.id})`.length);
    let number = 1;
    while (isTaken(`${original}-varied-${number}`)) number++;
    const agentType = `${original}-varied-${number}`;
    agentTypes.set(agentType, { ...type, name: `${type.name || original}, varied ${number}` });
    return { ...entry, agentType };
  });
  return { scenario: { ...scenario, agents }, agentTypes };
}

function replayable({ interventions, options, ticks }: Recording, base: Scenario): Scenario {
  const input = interventions.flatMap((each) =>
    each.type === "keys" ? { tick: each.tick, x: each.x, y: each.y, fire: each.fire, special: each.special } : [],
  );
  const script = interventions.flatMap((each): NonNullable<Scenario["script"]> => {
    if (each.type === "keys" || each.type === "edit" || each.type === "answer") return [];
    const common = { at: Number((each.tick / TICKS_PER_SECOND).toFixed(3)), agent: each.agent };
    if (each.type === "move") return [{ ...common, moveTo: each.to }];
    if (each.type === "set") return [{ ...common, variables: { [each.variable]: each.value } }];
    return [each.type === "send" ? { ...common, send: each.event } : { ...common, damage: each.amount }];
  });
  const takenOverAt = input[0]?.tick ?? Infinity;
  return {
    ...base,
    note: `Recorded on seed ${options.seed}.`,
    level: options.level ?? base.level,
    seconds: Math.max(1, Math.ceil(ticks / TICKS_PER_SECOND)),
    // What is done by hand comes before the script of the same tick.
    script: [...script, ...(base.script ?? [])].sort((a, b) => ticksIn(a.at) - ticksIn(b.at)),
    input: [...(base.input ?? []).filter(({ tick }) => tick < takenOverAt), ...input],
    checks: [],
  };
}

/** What the others did in this very run: the states that they reached, with time to spare, and those that they kept out of. */
function observed(project: Project, scenario: Scenario, seed: number): ScenarioCheck[] {
  const simulation = new Simulation(project, { scenario: "", seed });
  const firstEntries = new Map<string, number>();
  simulation.game.journal.listener = {
    enter({ casting }, { id }) {
      const key = JSON.stringify([casting.group, id]);
      if (!firstEntries.has(key)) firstEntries.set(key, simulation.tick);
    },
  };
  while (simulation.tick < simulation.length) simulation.step();
  const checks = (scenario.agents ?? [])
    .filter(({ player }) => !player)
    .flatMap(({ id: agent, agentType, count = 1 }) =>
      Array.from(stateChoices(project, agentType), ([state, name]): ScenarioCheck[] => {
        const tick = firstEntries.get(JSON.stringify([agent, state]));
        if (tick === undefined) return [{ name: `${agent} never enters ${name}`, type: "never", agent, state }];
        const until = Math.min(scenario.seconds ?? Infinity, Math.ceil((1.5 * tick) / TICKS_PER_SECOND + 1));
        const which = count > 1 ? "any" : undefined;
        return tick === 0
          ? []
          : [{ name: `${agent} reaches ${name} by ${until} s`, type: "reaches", agent, which, state, until }];
      }).flat(),
    );
  return checks.sort((a, b) => Number(a.type === "never") - Number(b.type === "never"));
}

/**
 * A scenario that plays a recording's keys, damage, events, moves and changed variables again under `project`, with its
 * variation and suggested checks. Keys do not steer round what another seed brings, so only checks that hold on all the usual seeds are kept.
 */
export function scenarioFromPlaytest(project: Project, recording: Recording, variation?: Variation): Playtest {
  const name = recording.options.scenario;
  if (!project.scenario.has(name)) throw new Error(`The scenario "${name}" is no longer in the project.`);
  const varied = variation ? withVariation(project, name, variation) : project;
  const scenario = replayable(recording, varied.scenario.get(name)!);
  const projectWith = (checks: ScenarioCheck[]) => ({ ...varied, scenario: new Map([["", { ...scenario, checks }]]) });
  let checks = observed(projectWith([]), scenario, recording.options.seed);
  for (const seed of SEEDS) {
    const faults = checks.length > 0 ? runTrial(projectWith(checks), { scenario: "", seed }).faults : [];
    checks = checks.filter((_, index) => faults[index] === null);
  }
  const checked = { ...scenario, checks: checks.slice(0, MOST_CHECKS) };
  return { ...withTypesNamed(project, varied, checked), caveats: caveatsOf(recording) };
}
