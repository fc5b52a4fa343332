import type { Scenario } from "../../../schemas/formats/scenario.ts";
import type { ScenarioCheck } from "../../../schemas/formats/scenario-checks.ts";
import type { Project } from "../../../schemas/project.ts";
import { agentChoices, stateChoices } from "../../../simulator/index.ts";
import { Refusal } from "../document/index.ts";
import { freeName } from "../graph/edits/basics.ts";
import { checkInWords } from "./check-name.ts";

// Each starts valid, and about the agent that the scenario is most likely about.

function mainAgent({ agents = [] }: Scenario): string {
  const agent = agents.find(({ player }) => !player) ?? agents[0];
  if (!agent) throw new Refusal("Add an agent to the scenario first.");
  return agent.id;
}

export function addAgent(draft: Scenario, project: Project, agentType = [...project.agent.keys()][0]): void {
  if (agentType === undefined) throw new Refusal("Make an agent type first.");
  const agents = draft.agents ?? [];
  draft.agents = [...agents, { id: freeName(agentType, (id) => agents.some((agent) => agent.id === id)), agentType }];
}

export function addHappening(draft: Scenario): void {
  draft.script = [...(draft.script ?? []), { at: 5, agent: mainAgent(draft) }];
}

function newCheck(type: ScenarioCheck["type"], name: string, scenario: Scenario, project: Project): ScenarioCheck {
  if (type === "no-trouble") return { name, type };
  const agent = mainAgent(scenario);
  if (type === "holds") return { name, type, agent, when: "true" };
  if (type === "metric") return { name, type, agent, metric: "deaths", max: 0 };
  if (type === "beats") {
    const other = scenario.agents?.find(({ id }) => id !== agent)?.id;
    if (other === undefined) throw new Refusal("Add a second agent to compare with.");
    return { name, type, agent, other, metric: "kills" };
  }
  const state = [...stateChoices(project, agentChoices(project, scenario).get(agent) ?? "").keys()].at(-1);
  if (state === undefined) throw new Refusal(`The behaviour of "${agent}" has no states yet.`);
  return { name, type, agent, state };
}

export function addCheck(draft: Scenario, project: Project, type: ScenarioCheck["type"]): void {
  const check = newCheck(type, "", draft, project);
  draft.checks = [...(draft.checks ?? []), { ...check, name: checkInWords(check, draft, project) }];
}
