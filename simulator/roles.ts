import type { Value } from "../runtime/index.ts";
import type { Project } from "../schemas/project.ts";
import { getOwn, sortedEntries } from "../schemas/records.ts";
import { didYouMean } from "../schemas/suggest.ts";
import { type BodyModel, commonMetrics, type MetricSpec } from "./bodies/model.ts";
import { bodyModels } from "./bodies/registry.ts";

/** An agent type with its names looked up and its defaults filled in. */
export interface Role {
  model: BodyModel;
  limits: Readonly<Record<string, number>>;
  behaviour: string | undefined;
  colour: string | undefined;
  metrics: Readonly<Record<string, MetricSpec>>;
  /** The agent type's values under `more`, without any that the behaviour has no variable for. */
  variables(more: Record<string, Value>): Record<string, Value>;
}

export function lookUp<Item>(items: ReadonlyMap<string, Item>, name: string, what: string): Item {
  const item = items.get(name);
  if (item === undefined) throw new Error(`There is no ${what} "${name}".${didYouMean(name, items.keys())}`);
  return item;
}

export function roleOf(project: Project, agentType: string): Role {
  const { body, behaviour, colour, limits, variables } = lookUp(project.agent, agentType, "agent type");
  const model = lookUp(bodyModels, body, "body");
  const declared = behaviour === undefined ? {} : lookUp(project.behaviour, behaviour, "behaviour").variables;
  const specs = Object.entries(model.definition.limits);
  return {
    model,
    behaviour,
    colour,
    limits: Object.fromEntries(specs.map(([name, spec]) => [name, getOwn(limits, name) ?? spec.default])),
    metrics: { ...commonMetrics, ...model.metrics },
    variables: (more) =>
      Object.fromEntries(sortedEntries({ ...variables, ...more }).filter(([name]) => getOwn(declared, name))),
  };
}
