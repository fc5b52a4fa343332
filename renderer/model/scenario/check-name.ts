import type { Scenario } from "../../../schemas/formats/scenario.ts";
import type { ScenarioCheck } from "../../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../../schemas/project.ts";
import { agentChoices, stateChoices } from "../../../simulator/index.ts";

const DURING = { always: "always has", sometime: "at some time has", end: "ends with" };

/** What a check is called until the designer names it. */
export function checkInWords(check: ScenarioCheck, scenario: Scenario, project: Project): string {
  if (check.type === "no-trouble") return "No trouble";
  const { agent } = check;
  const stateName = (id: string) =>
    stateChoices(project, agentChoices(project, scenario).get(agent) ?? "").get(id) ?? id;
  switch (check.type) {
    case "reaches":
      return `${agent} reaches ${stateName(check.state)}${check.until === undefined ? "" : ` by ${check.until} s`}`;
    case "never":
      return `${agent} never enters ${stateName(check.state)}`;
    case "holds":
      return `${agent} ${DURING[check.during ?? "always"]} ${check.when === "true" ? "…" : check.when}`;
    case "beats":
      return `${agent} beats ${check.other} on ${check.metric}`;
    case "metric": {
      const bounds = [
        check.min !== undefined && `at least ${check.min}`,
        check.max !== undefined && `at most ${check.max}`,
      ];
      return `${agent}: ${check.metric} ${bounds.filter(Boolean).join(" and ")}`.trimEnd();
    }
  }
}
