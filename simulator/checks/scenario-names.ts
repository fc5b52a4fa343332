import { editDistance } from "../../common/suggest.ts";
import { entryCalled } from "../../schemas/cast.ts";
import { expressionFinding, type Surroundings } from "../../schemas/checks/context.ts";
import { checkOverrides } from "../../schemas/checks/variables.ts";
import { scopeOf } from "../../schemas/expression/scope.ts";
import { checkExpression } from "../../schemas/expression/types.ts";
import type { Scenario } from "../../schemas/formats/scenario.ts";
import type { ScenarioCheck } from "../../schemas/formats/scenario-checks.ts";
import { misspeltValue } from "../../schemas/problems/advice.ts";
import type { Findings } from "../../schemas/problems/findings.ts";
import type { JsonPath } from "../../schemas/problems/problem.ts";
import type { Project } from "../../schemas/project.ts";
import { namesOf } from "../game/casting.ts";
import { agentChoices, metricChoices, stateChoices } from "../testing/choices.ts";
import { foregoneOutcome } from "../testing/foregone.ts";
import { observerFor } from "../testing/observer.ts";

/** The agent type of the agents that a check or happening names. `path` leads to the name. */
function lookForAgent(
  findings: Findings,
  name: string,
  path: JsonPath,
  scenario: Scenario,
  agents: ReadonlyMap<string, string>,
): string | undefined {
  if (agents.has(name)) return agents.get(name);
  // A check about an enemy would still run if it named the player, and mean something else: only a slip of one letter leads there.
  const candidates = [...agents.keys()].filter(
    (each) => !entryCalled(scenario, each)?.player || editDistance(name.toLowerCase(), each.toLowerCase()) <= 1,
  );
  const label = `Remove the ${path[0] === "checks" ? "check" : "happening"}`;
  const remove = { type: "remove", label, path: path.slice(0, -1) } as const;
  findings.error(path, misspeltValue(`There is no agent "${name}" here.`, name, candidates, remove));
  return undefined;
}

/** Only a warning, so that deleting a state to try something does not stop the preview. The check then fails. */
function warnIfForegone(
  findings: Findings,
  check: ScenarioCheck,
  path: JsonPath,
  scenario: Scenario,
  project: Project,
): void {
  const foregone = foregoneOutcome(check, scenario, project);
  if (!foregone) return;
  const { reason, field } = foregone;
  const states =
    field === "state" && check.type !== "no-trouble"
      ? stateChoices(project, agentChoices(project, scenario).get(check.agent) ?? "")
      : undefined;
  const state = String(check.state);
  const advice = states && !states.has(state) ? misspeltValue(reason, state, states.keys()) : reason;
  findings.warning(field === undefined ? path : [...path, field], advice);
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
    const metrics = metricChoices(project, agentType);
    if (!metrics.has(check.metric))
      findings.error(
        [...path, "metric"],
        misspeltValue(`There is no metric "${check.metric}" here.`, check.metric, metrics.keys()),
      );
  }
  if (check.type !== "holds") return;
  const scope = scopeOf(observerFor(project, agentType, check.when), catalogue);
  const fault = checkExpression(check.when, scope, { type: "boolean", pure: true });
  if (fault) findings.add(expressionFinding(fault, [...path, "when"]));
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
    const agentType = lookForAgent(findings, agent, ["script", index, "agent"], scenario, agents);
    const behaviour = project.behaviour.get(project.agent.get(agentType ?? "")?.behaviour ?? "");
    if (behaviour)
      checkOverrides(findings, variables, behaviour, ["script", index, "variables"], around.catalogue.dimensions);
  }
  for (const [index, check] of (scenario.checks ?? []).entries()) {
    if (check.type === "no-trouble") {
      warnIfForegone(findings, check, ["checks", index], scenario, project);
      continue;
    }
    const agentType = lookForAgent(findings, check.agent, ["checks", index, "agent"], scenario, agents);
    if (check.type === "beats") lookForAgent(findings, check.other, ["checks", index, "other"], scenario, agents);
    if (agentType !== undefined) checkOne(findings, check, agentType, ["checks", index], around);
    warnIfForegone(findings, check, ["checks", index], scenario, project);
  }
}
