import { limitsOf } from "../runtime/world.ts";
import type { Project } from "../schemas/project.ts";
import { getOwn, sortedEntries } from "../schemas/records.ts";
import { didYouMean } from "../schemas/suggest.ts";
import { commonMetrics, type Role } from "./bodies/model.ts";
import { bodyModels } from "./bodies/registry.ts";

export function lookUp<Item>(items: ReadonlyMap<string, Item>, name: string, what: string): Item {
  const item = items.get(name);
  if (item === undefined) throw new Error(`There is no ${what} "${name}".${didYouMean(name, items.keys())}`);
  return item;
}

export function roleOf(project: Project, agentType: string): Role {
  const { body, behaviour, colour, limits, variables } = lookUp(project.agent, agentType, "agent type");
  const model = lookUp(bodyModels, body, "body");
  const declared = behaviour === undefined ? {} : lookUp(project.behaviour, behaviour, "behaviour").variables;
  return {
    model,
    behaviour,
    colour,
    limits: limitsOf(model.definition, limits),
    metrics: { ...commonMetrics, ...model.metrics },
    variables: (more) =>
      Object.fromEntries(sortedEntries({ ...variables, ...more }).filter(([name]) => getOwn(declared, name))),
  };
}
