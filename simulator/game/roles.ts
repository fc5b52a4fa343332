import { getOwn, sortedEntries } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import { limitsOf } from "../../runtime/world.ts";
import type { Project } from "../../schemas/project.ts";
import { commonMetrics, type Role } from "../bodies/common/model.ts";
import { bodyModels } from "../bodies/registry.ts";
import { pacingMetrics } from "./pacing.ts";

export function lookUp<Item>(items: ReadonlyMap<string, Item>, name: string, what: string): Item {
  const item = items.get(name);
  if (item === undefined) throw new Error(`There is no ${what} "${name}".${didYouMean(name, items.keys())}`);
  return item;
}

export function metricsOf(model: Role["model"] | undefined, thinking: Role["thinking"]): Role["metrics"] {
  return { ...commonMetrics, ...model?.metrics, ...(thinking && pacingMetrics) };
}

export function roleOf(project: Project, agentType: string): Role {
  const { body, behaviour, colour, limits, variables, thinking } = lookUp(project.agent, agentType, "agent type");
  const model = lookUp(bodyModels, body, "body");
  const declared = behaviour === undefined ? {} : lookUp(project.behaviour, behaviour, "behaviour").variables;
  return {
    model,
    behaviour,
    colour,
    thinking,
    limits: limitsOf(model.definition, limits),
    metrics: metricsOf(model, thinking),
    variables: (more) =>
      Object.fromEntries(sortedEntries({ ...variables, ...more }).filter(([name]) => getOwn(declared, name))),
  };
}
