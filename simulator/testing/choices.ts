import type { Scenario } from "../../schemas/formats/scenario.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import type { Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkFile } from "../../schemas/walk.ts";
import type { MetricSpec } from "../bodies/common/model.ts";
import { bodyModels } from "../bodies/registry.ts";
import { namesOf } from "../game/casting.ts";
import { metricsOf } from "../game/roles.ts";

// What a scenario's checks and script may name: for the editor's pickers, and to find misspellings.

/** The agent type of each name. A level object that makes agents, such as a spawner, is a group under its own name. */
export function agentChoices(project: Project, { agents = [], level }: Scenario): Map<string, string> {
  const cast = agents.flatMap((entry) => [entry.id, ...namesOf(entry)].map((name) => [name, entry.agentType] as const));
  const made = (project.level.get(level)?.objects ?? []).flatMap((object) =>
    typeof object.agentType === "string" ? [[nameOfObject(object), object.agentType] as const] : [],
  );
  return new Map([...cast, ...made]);
}

/** The name of each state id, those of subtrees included. */
export function stateChoices(project: Project, agentType: string): Map<string, string> {
  const main = project.agent.get(agentType)?.behaviour;
  const used = main === undefined ? [] : [...behavioursFrom(main, project.behaviour).keys()];
  const visits = used.flatMap((name) => project.behaviour.get(name) ?? []).flatMap(walkFile);
  return new Map(
    visits.filter(({ kind }) => kind === "state").map(({ element }) => [element.id, element.name || element.id]),
  );
}

export function metricChoices(project: Project, agentType: string): Map<string, MetricSpec> {
  const model = bodyModels.get(project.agent.get(agentType)?.body ?? "");
  return new Map(Object.entries(metricsOf(model, project.agent.get(agentType)?.thinking)));
}
