import { entryCalled } from "../../../schemas/cast.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { Scenario, ScenarioAgent } from "../../../schemas/formats/scenario.ts";
import { changeAt } from "../../../schemas/usages/change-at.ts";
import { agentChoices } from "../../../simulator/index.ts";
import { documentOf, projectOf, useDocuments } from "../document/index.ts";
import { replaceDocuments, usageIndex } from "../refactor/project-edits.ts";
import { checkInWords } from "./check-name.ts";

const { getState } = useDocuments;

/** Why the agent cannot have that name: it, or one of its group, would share a name with another. */
export function agentNameFault(scenario: Scenario, agent: ScenarioAgent, to: string): string | undefined {
  if (to === "") return "This cannot be empty.";
  if (to === agent.id) return undefined;
  const others = { ...scenario, agents: scenario.agents?.filter((other) => other !== agent) };
  const renamed = { ...scenario, agents: [{ ...agent, id: to }] };
  const clash = [...agentChoices(projectOf(getState()), others).keys()].find((name) => entryCalled(renamed, name));
  return clash === undefined ? undefined : `There is an agent called ${clash} already.`;
}

/** The checks and happenings that name the agent follow it, and so do the checks' names unless the designer gave them. */
export function renameAgent(path: string, from: string, to: string): void {
  const before = documentOf(getState(), "scenario", path);
  const at = before?.agents?.findIndex(({ id }) => id === from) ?? -1;
  if (!before || at < 0) return;
  const followed =
    usageIndex()
      .renamed({ kind: "agent", name: from, owner: nameOfPath(path) }, to)
      .get(path) ?? before;
  const after = changeAt(followed as Scenario, ["agents", at, "id"], () => to);
  const project = projectOf(getState());
  const checks = after.checks?.map((check, index) => {
    const old = before.checks?.[index];
    const isUnnamed = old && old.name === checkInWords(old, before, project);
    return isUnnamed ? { ...check, name: checkInWords(check, after, project) } : check;
  });
  replaceDocuments(`Rename ${from}`, new Map([[path, { ...after, checks }]]));
}
