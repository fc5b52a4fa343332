import type { LevelObject } from "./formats/level-objects.ts";
import type { Scenario, ScenarioAgent } from "./formats/scenario.ts";
import { nameOfObject } from "./level-names.ts";
import type { Project } from "./project.ts";
import { behavioursFrom } from "./subtrees.ts";

// Who takes part in a scenario, and by what names.

/** The entry that `name` means: the whole of it, or one numbered member such as `guard-2`. */
export function entryCalled({ agents = [] }: Scenario, name: string): ScenarioAgent | undefined {
  const [, group, number] = /^(.*)-([1-9]\d*)$/s.exec(name) ?? [];
  return (
    agents.find(({ id }) => id === name) ??
    agents.find(({ id, count = 1 }) => id === group && count > 1 && Number(number) <= count)
  );
}

/** The spawner or gun whose agents go by `name`. */
export function makerCalled(project: Project, { level }: Scenario, name: string): LevelObject | undefined {
  return project.level.get(level)?.objects?.find((object) => object.agentType && nameOfObject(object) === name);
}

/** The behaviours that the project's scenarios run in a level, with their subtrees. */
export function behavioursRunIn(project: Project, level: string): Set<string> {
  const cast = [...project.scenario.values()].flatMap((each) => (each.level === level ? (each.agents ?? []) : []));
  const mains = [...cast, ...(project.level.get(level)?.objects ?? [])].flatMap(({ agentType }) =>
    typeof agentType === "string" ? (project.agent.get(agentType)?.behaviour ?? []) : [],
  );
  return new Set([...new Set(mains)].flatMap((main) => [...behavioursFrom(main, project.behaviour).keys()]));
}
