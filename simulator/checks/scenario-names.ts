import { didYouMean } from "../../common/suggest.ts";
import type { Surroundings } from "../../schemas/checks/context.ts";
import { checkOverrides } from "../../schemas/checks/variables.ts";
import { scopeOf } from "../../schemas/expression/scope.ts";
import { checkExpression } from "../../schemas/expression/types.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import type { ScenarioCheck } from "../../schemas/formats/scenario-checks.ts";
import type { Findings } from "../../schemas/problems/findings.ts";
import type { JsonPath } from "../../schemas/problems/problem.ts";
import { namesOf } from "../game/casting.ts";
import { agentChoices, metricChoices, stateChoices } from "../testing/choices.ts";
import { observerFor } from "../testing/observer.ts";

function lookFor<Item>(
  findings: Findings,
  what: string,
  name: string,
  known: ReadonlyMap<string, Item>,
  path: JsonPath,
): Item | undefined {
  if (!known.has(name)) findings.error(path, `There is no ${what} "${name}" here.${didYouMean(name, known.keys())}`);
  return known.get(name);
}

function checkOne(
  findings: Findings,
  check: ScenarioCheck,
  agentType: string,
  path: JsonPath,
  around: Surroundings,
): void {
  const { project, catalogue } = around;
  const { behaviour } = project.agent.get(agentType) ?? {};
  // An unreadable file has its own error, and nothing can be said of the names in it.
  if (!project.agent.has(agentType) || (behaviour !== undefined && !project.behaviour.has(behaviour))) return;
  if (check.type === "metric" || check.type === "beats") {
    lookFor(findings, "metric", check.metric, metricChoices(project, agentType), [...path, "metric"]);
  } else if (check.state !== undefined) {
    // Only a warning, so that deleting a state to try something does not stop the preview. The check then fails.
    const states = stateChoices(project, agentType);
    const hint = didYouMean(check.state, states.keys());
    if (!states.has(check.state))
      findings.warning([...path, "state"], `"${check.agent}" has no state "${check.state}".${hint}`);
  }
  if (check.type === "metric" && check.min === undefined && check.max === undefined) {
    findings.warning(path, `"${check.name}" has no bounds, so any value passes.`);
  }
  if (check.type !== "holds") return;
  if (check.when.trim() === "true")
    findings.warning(path, `"${check.name}" has no condition yet, so it tests nothing.`);
  const scope = scopeOf(observerFor(project, agentType, check.when), catalogue);
  const fault = checkExpression(check.when, scope, { type: "boolean", pure: true });
  if (fault) findings.add({ severity: "error", path: [...path, "when"], offset: fault.offset, message: fault.message });
}

/** The agents, states and metrics that a scenario's script and checks name. */
export function checkScenarioNames(findings: Findings, scenario: Scenario, around: Surroundings): void {
  const { project } = around;
  const seen = new Set<string>();
  for (const [index, entry] of (scenario.agents ?? []).entries()) {
    const clash = namesOf(entry).find((name) => seen.has(name));
    if (clash) findings.error(["agents", index, "id"], `Two agents would both be called "${clash}".`, entry.id);
    for (const name of namesOf(entry)) seen.add(name);
  }
  if (!project.level.has(scenario.level)) return;
  const agents = agentChoices(project, scenario);
  for (const [index, { agent, variables }] of (scenario.script ?? []).entries()) {
    const agentType = lookFor(findings, "agent", agent, agents, ["script", index, "agent"]);
    const behaviour = project.behaviour.get(project.agent.get(agentType ?? "")?.behaviour ?? "");
    if (behaviour) checkOverrides(findings, variables, behaviour, ["script", index, "variables"]);
  }
  for (const [index, check] of (scenario.checks ?? []).entries()) {
    const agentType = lookFor(findings, "agent", check.agent, agents, ["checks", index, "agent"]);
    if (check.type === "beats") lookFor(findings, "agent", check.other, agents, ["checks", index, "other"]);
    if (agentType !== undefined) checkOne(findings, check, agentType, ["checks", index], around);
  }
}
