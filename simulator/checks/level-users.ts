import type { Scenario } from "../../schemas/formats/scenario.ts";
import type { Project } from "../../schemas/project.ts";
import type { LevelUser } from "../bodies/common/kit.ts";
import { bodyModels } from "../bodies/registry.ts";
import { roleOf } from "../game/roles.ts";
import { agentChoices } from "../testing/choices.ts";

/** The agent types that take part in these scenarios, short of those whose files are broken. */
export function usersOf(project: Project, scenarios: readonly Scenario[]): LevelUser[] {
  const names = new Set(scenarios.flatMap((scenario) => [...agentChoices(project, scenario).values()]));
  return [...names].flatMap((agentType) => {
    const { body = "", behaviour } = project.agent.get(agentType) ?? {};
    const isWhole = bodyModels.has(body) && (behaviour === undefined || project.behaviour.has(behaviour));
    return isWhole ? { agentType, role: roleOf(project, agentType) } : [];
  });
}
