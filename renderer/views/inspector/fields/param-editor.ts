import { use } from "react";
import { getOwn } from "../../../../common/records.ts";
import { paramValues, type Row } from "../../../../schemas/catalogue/param-values.ts";
import type { Behaviour, BehaviourNode } from "../../../../schemas/formats/behaviour-types.ts";
import { itemTypeOf } from "../../../../schemas/formats/shapes.ts";
import { emptyValue } from "../../../../schemas/formats/values.ts";
import type { JsonPath, Problem } from "../../../../schemas/problems/problem.ts";
import { catalogue, plain, withEntry } from "../../../model/document/index.ts";
import { draftOf, editBehaviour } from "../../../model/graph/edits/basics.ts";
import { indexOf } from "../../../model/graph/scene/behaviour-index.ts";
import { Inspected, useElementProblems } from "./inspected.ts";
import { valueAsText } from "./value-text.ts";

/** Changes one node's parameters. Paths start at its `params`, and go down into tables. */
export interface ParamEditor {
  node: BehaviourNode;
  /** Undefined unsets a value, or removes a row. */
  set(label: string, path: JsonPath, value: unknown, gesture?: string): void;
  problemsAt(path: JsonPath): Problem[];
  problemsBeyond(names: readonly string[]): Problem[];
}

function withValueAt(holder: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof key === "string")
    return withEntry(holder as Row, key, withValueAt(getOwn(holder as Row, key), rest, value));
  const rows: unknown[] = Array.isArray(holder) ? holder : [];
  const row = withValueAt(rows[key], rest, value);
  return row === undefined ? rows.toSpliced(key, 1) : rows.toSpliced(key, 1, row);
}

/** What a `value` starts as. An effect or a Set is more often there to turn something on than off. */
export function startingValue(behaviour: Behaviour, variable: unknown): string {
  const type = itemTypeOf(getOwn(behaviour.variables, String(variable)) ?? { type: "number" });
  return valueAsText(type === "boolean" ? true : emptyValue(type));
}

/** The change, and those that have to go with it. */
export function setParamAt(draft: Behaviour, id: string, path: JsonPath, value: unknown): void {
  const node = draftOf<"node">(draft, id);
  const before = plain(node.params);
  const specs = catalogue.nodes.get(node.type)?.params;
  const changes: [JsonPath, unknown][] = [[path, value]];
  const all = paramValues(before, specs);
  const old = all.find((each) => each.path.join("/") === path.join("/"));
  if (old?.spec?.type === "name" && !old.spec.among) {
    for (const each of all) if (each.spec?.among && each.value === old.value) changes.push([each.path, value]);
  }
  // A value of the old variable's type would be an error that the pickers could not show.
  const beside = path
    .slice(0, -1)
    .reduce((outer, key) => (typeof key === "string" ? outer?.[key]?.columns : outer), specs);
  const typeOf = (name: unknown) => {
    const variable = getOwn(draft.variables, String(name));
    return variable && itemTypeOf(variable);
  };
  const isSource = beside?.value?.type === "value" && path.at(-1) === (beside.value.itemOf ?? "variable");
  if (isSource && typeOf(value) !== typeOf(old?.value))
    changes.push([path.with(-1, "value"), startingValue(draft, value)]);
  node.params = changes.reduce<unknown>((params, change) => withValueAt(params, ...change), before) as Row;
}

export function useParamEditor(node: BehaviourNode): ParamEditor {
  const { path: file, behaviour } = use(Inspected);
  const problems = useElementProblems(node.id, indexOf(behaviour).get(node.id)?.path ?? []);
  return {
    node,
    set: (label, path, value, gesture) =>
      editBehaviour(file, label, (draft) => setParamAt(draft, node.id, path, value), { gesture }),
    problemsAt: (path) => problems.at("params", ...path),
    problemsBeyond: (names) => problems.others(names.map((name) => ["params", name])),
  };
}
