import { getOwn } from "../../common/records.ts";
import type { AgentType } from "../formats/agent-type.ts";
import { misspeltKey } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import { checkBody } from "./behaviour.ts";
import type { Surroundings } from "./context.ts";
import { outOfRange } from "./params.ts";
import { checkOverrides } from "./variables.ts";

export function checkAgentType(findings: Findings, agentType: AgentType, { catalogue, project }: Surroundings): void {
  checkBody(findings, agentType.body, catalogue);
  const body = catalogue.bodies.get(agentType.body);
  for (const [name, value] of Object.entries(agentType.limits ?? {})) {
    const limit = getOwn(body?.limits, name);
    const range = limit && outOfRange(value, limit);
    if (range) findings.error(["limits", name], `"${name}" ${range}`);
    if (!body || limit) continue;
    const message = `The ${body.type} body has no limit "${name}", so it is ignored.`;
    findings.warning(["limits", name], misspeltKey(message, name, Object.keys(body.limits)));
  }
  const behaviour = project.behaviour.get(agentType.behaviour ?? "");
  if (!behaviour) return;
  checkOverrides(findings, agentType.variables, behaviour, ["variables"], catalogue.dimensions);
  if (body && behaviour.body !== undefined && behaviour.body !== body.type) {
    const message = `"${agentType.behaviour}" is for the ${behaviour.body} body, but this agent type is a ${body.type}.`;
    findings.error(["behaviour"], message);
  }
}
