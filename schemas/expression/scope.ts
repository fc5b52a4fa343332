import type { Catalogue } from "../catalogue/specs.ts";
import type { Behaviour } from "../formats/behaviour-types.ts";
import type { ValueType } from "../formats/values.ts";
import { walkBehaviour } from "../walk.ts";
import type { ExpressionScope } from "./types.ts";

export interface NamedValue {
  type: ValueType;
  unit?: string;
  isSense: boolean;
}

export interface BehaviourScope extends ExpressionScope {
  variables: ReadonlyMap<string, NamedValue>;
}

/** What a behaviour's expressions may name. Its own variable hides a sense of that name, so a new sense breaks no file. */
export function scopeOf(behaviour: Behaviour, catalogue: Catalogue): BehaviourScope {
  const variables = new Map<string, NamedValue>();
  const senses = catalogue.bodies.get(behaviour.body ?? "")?.senses ?? {};
  for (const [name, { type, unit }] of Object.entries(senses)) variables.set(name, { type, unit, isSense: true });
  for (const [name, { type, unit }] of Object.entries(behaviour.variables ?? {})) {
    variables.set(name, { type, unit, isSense: false });
  }
  const states = walkBehaviour(behaviour.root).filter((visit) => visit.kind === "state");
  return { variables, functions: catalogue.functions, states: new Set(states.map((visit) => visit.element.id)) };
}
