import { getOwn } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import type { Value } from "../../runtime/index.ts";
import { isCollection } from "../../schemas/formats/shapes.ts";
import { isValueOf, TYPES, type ValueType } from "../../schemas/formats/values.ts";
import type { Project } from "../../schemas/project.ts";
import { bodyModels } from "../bodies/registry.ts";
import type { Game } from "../game/game.ts";
import { lookUp } from "../game/roles.ts";

/** Values for variables or body limits of some of a scenario's agents. */
export interface Variation {
  /** Ids of the scenario's agents or groups. */
  agents: string[];
  values: Record<string, Value>;
}

export interface Tunable {
  type: ValueType;
  unit: string | undefined;
  /** The agent type's own value. */
  value: Value | undefined;
  isLimit: boolean;
  min?: number;
  max?: number;
  choices?: readonly string[];
}

/** What can be varied of an agent type. A variable hides a limit of the same name. */
export function tunablesOf(project: Project, agentType: string): Map<string, Tunable> {
  const { body = "", behaviour = "", limits, variables } = project.agent.get(agentType) ?? {};
  const tunables = new Map<string, Tunable>();
  for (const [name, { type, unit, default: value, min, max, choices }] of Object.entries(
    project.behaviour.get(behaviour)?.variables ?? {},
  )) {
    if (!isCollection(type))
      tunables.set(name, { type, unit, value: getOwn(variables, name) ?? value, isLimit: false, min, max, choices });
  }
  for (const [name, { unit, default: value, min, max }] of Object.entries(
    bodyModels.get(body)?.definition.limits ?? {},
  )) {
    if (!tunables.has(name))
      tunables.set(name, { type: "number", unit, value: getOwn(limits, name) ?? value, isLimit: true, min, max });
  }
  return tunables;
}

/** Whom a sweep of `names` is about: `agent`, or all that have any of them, leaving out the player unless it is alone. */
export function agentsToVary(project: Project, scenario: string, names: readonly string[], agent?: string): string[] {
  const cast = lookUp(project.scenario, scenario, "scenario").agents ?? [];
  const asked =
    agent === undefined ? cast : [lookUp(new Map(cast.map((entry) => [entry.id, entry])), agent, "agent or group")];
  const known = new Set(asked.flatMap(({ agentType }) => [...tunablesOf(project, agentType).keys()]));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new Error(`No agent of "${scenario}" has a variable or limit "${unknown}".${didYouMean(unknown, known)}`);
  const able = asked.filter(({ agentType }) => names.some((name) => tunablesOf(project, agentType).has(name)));
  const others = able.filter(({ player }) => !player);
  const isCovered = names.every((name) => others.some(({ agentType }) => tunablesOf(project, agentType).has(name)));
  return (isCovered ? others : able).map(({ id }) => id);
}

function assertFits(name: string, value: Value, { type, min = -Infinity, max = Infinity, choices }: Tunable): void {
  if (!isValueOf(type, value)) throw new Error(`"${name}" must be ${TYPES[type].words}, not ${JSON.stringify(value)}.`);
  if (typeof value === "string" && choices?.length && !choices.includes(value))
    throw new Error(`"${name}" must be one of ${choices.join(", ")}, not "${value}".`);
  if (typeof value === "number" && (value < min || value > max)) {
    throw new Error(`"${name}" must be ${value < min ? `at least ${min}` : `at most ${max}`}, not ${value}.`);
  }
}

/** Throws if a value does not suit. An agent whose limits change gets an agent type of its own, so that others keep theirs. */
export function withVariation(project: Project, scenarioName: string, { agents, values }: Variation): Project {
  const scenario = lookUp(project.scenario, scenarioName, "scenario");
  const agentTypes = new Map(project.agent);
  const cast = (scenario.agents ?? []).map((entry) => {
    const tunables = tunablesOf(project, entry.agentType);
    const own = Object.entries(values).filter(([name]) => agents.includes(entry.id) && tunables.has(name));
    for (const [name, value] of own) assertFits(name, value, tunables.get(name)!);
    const limits = own.filter(([name]) => tunables.get(name)!.isLimit) as [string, number][];
    const variables = {
      ...entry.variables,
      ...Object.fromEntries(own.filter(([name]) => !tunables.get(name)!.isLimit)),
    };
    if (limits.length === 0) return { ...entry, variables };
    const type = lookUp(project.agent, entry.agentType, "agent type");
    const agentType = `${entry.agentType} (${entry.id})`;
    agentTypes.set(agentType, { ...type, limits: { ...type.limits, ...Object.fromEntries(limits) } });
    return { ...entry, agentType, variables };
  });
  return {
    ...project,
    agent: agentTypes,
    scenario: new Map(project.scenario).set(scenarioName, { ...scenario, agents: cast }),
  };
}

/** Leaves out those that have no value; null if none has. */
export function meanOf(values: readonly (number | null | undefined)[]): number | null {
  const known = values.filter((value) => typeof value === "number");
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value, 0) / known.length;
}

/** An agent wins if its kills less its deaths are above those of everyone on other teams. */
export function outcomeOf({ actors }: Game, { agents }: Variation): Record<string, number | null> {
  const varied = actors.filter(({ casting }) => agents.includes(casting.group));
  const margin = ({ metrics }: (typeof actors)[number]) => (metrics.kills ?? 0) - (metrics.deaths ?? 0);
  const hasWon = varied.map((actor) => {
    const rivals = actors.filter(({ team }) => team !== actor.team);
    return rivals.length === 0 ? null : Number(rivals.every((rival) => margin(actor) > margin(rival)));
  });
  const names = [...new Set(varied.flatMap(({ metrics }) => Object.keys(metrics)))];
  return {
    ...Object.fromEntries(names.map((name) => [name, meanOf(varied.map(({ metrics }) => metrics[name]))])),
    winRate: meanOf(hasWon),
  };
}
