import type { Scenario } from "../formats/scenario.ts";
import { findObject, nameOfObject } from "../level-names.ts";
import { misspeltValue } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import { FILE_LIMITS } from "../problems/limits.ts";
import type { Surroundings } from "./context.ts";
import { checkUniqueIds, idsIn } from "./ids.ts";
import { checkOverrides } from "./variables.ts";

export function checkScenario(findings: Findings, scenario: Scenario, { project, catalogue }: Surroundings): void {
  const agents = scenario.agents ?? [];
  checkUniqueIds(findings, idsIn("agents", agents));
  if (agents.reduce((total, { count = 1 }) => total + count, 0) > FILE_LIMITS.agentsInScenario) {
    findings.error(["agents"], `A scenario can have at most ${FILE_LIMITS.agentsInScenario} agents.`);
  }
  const level = project.level.get(scenario.level);
  const starts = level?.objects?.filter(({ type }) => type === "start") ?? [];
  for (const [index, { id, agentType, variables, start }] of agents.entries()) {
    const behaviour = project.behaviour.get(project.agent.get(agentType)?.behaviour ?? "");
    if (behaviour) checkOverrides(findings, variables, behaviour, ["agents", index, "variables"], catalogue.dimensions);
    if (!level || start === undefined || findObject(starts, start)) continue;
    const message = `"${scenario.level}" has no start "${start}".`;
    const anywhere = { type: "remove", label: "Use any free start" } as const;
    findings.warning(["agents", index, "start"], misspeltValue(message, start, starts.map(nameOfObject), anywhere), id);
  }
}
