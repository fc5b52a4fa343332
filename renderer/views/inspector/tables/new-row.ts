import { paramValues, type Row, suggestedValues } from "../../../../schemas/catalogue/param-values.ts";
import type { ParamSpec, ParamSpecs } from "../../../../schemas/catalogue/specs.ts";
import { nameInExpression } from "../../../../schemas/expression/tokens.ts";
import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { catalogue } from "../../../model/document/index.ts";
import { freeName } from "../../../model/graph/edits/basics.ts";
import { readablesOf } from "../../../model/graph/scene/wording.ts";
import { variablesFor } from "../fields/param-control.tsx";
import { startingValue } from "../fields/param-editor.ts";

/** Gives the names in `row` numbers where the node has them already. */
function makeNamesFree(row: Row, columns: ParamSpecs, node: BehaviourNode): void {
  const taken = new Set(paramValues(node.params, catalogue.nodes.get(node.type)?.params).map(({ value }) => value));
  for (const { row: holder, key, value, spec } of paramValues(row, columns)) {
    if (spec?.type === "name" && !spec.among) holder[key] = freeName(String(value), (name) => taken.has(name), " ");
  }
}

/** A row that is valid as it stands wherever the behaviour has what it takes, and unlike `others` where it can be. */
export function newRow(columns: ParamSpecs, others: readonly Row[], node: BehaviourNode, behaviour: Behaviour): Row {
  const row = suggestedValues(columns);
  function likeliest(key: string, spec: ParamSpec): unknown {
    const unused = <Each>(all: Each[]) =>
      all.find((each) => !others.some((other) => JSON.stringify(other[key]) === JSON.stringify(each))) ?? all[0];
    if (spec.among) return unused(spec.among(node.params ?? {}));
    if (spec.type === "variable") return unused(variablesFor(spec, behaviour));
    if (spec.type === "value") return startingValue(behaviour, row.variable);
    if (spec.type !== "number") return undefined;
    const numbers = [...readablesOf(behaviour)].filter(([, { type }]) => type === "number");
    return unused(numbers.map(([name]) => ({ expr: nameInExpression(name) }))) ?? 0;
  }
  for (const [key, spec] of Object.entries(columns)) {
    if (row[key] !== undefined || spec.optional || spec.default !== undefined) continue;
    const value = likeliest(key, spec);
    if (value !== undefined) row[key] = value;
  }
  makeNamesFree(row, columns, node);
  return row;
}
