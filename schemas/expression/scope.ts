import type { Catalogue } from "../catalogue/specs.ts";
import type { Behaviour } from "../formats/behaviour-types.ts";
import type { Shape } from "../formats/shapes.ts";
import { walkFile } from "../walk.ts";
import type { ExpressionScope } from "./types.ts";

export interface NamedValue extends Shape {
  unit?: string;
  isSense: boolean;
}

export interface BehaviourScope extends ExpressionScope {
  variables: ReadonlyMap<string, NamedValue>;
}

/** What a behaviour's expressions may name. A variable hides the game's sense, which hides the body's: a new sense breaks no file. */
export function scopeOf(behaviour: Behaviour, catalogue: Catalogue): BehaviourScope {
  const variables = new Map<string, NamedValue>();
  const senses = catalogue.bodies.get(behaviour.body ?? "")?.senses ?? {};
  for (const [name, { type, unit }] of [...Object.entries(senses), ...(catalogue.senses ?? [])])
    variables.set(name, { type, unit, isSense: true });
  for (const [name, { type, of, capacity, unit }] of Object.entries(behaviour.variables ?? {})) {
    variables.set(name, { type, of, capacity, unit, isSense: false });
  }
  const states = walkFile(behaviour).filter((visit) => visit.kind === "state");
  return {
    variables,
    functions: catalogue.functions,
    dimensions: catalogue.dimensions,
    states: new Set(states.map((visit) => visit.element.id)),
  };
}
