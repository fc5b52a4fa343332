import { counted } from "../../common/counted.ts";
import { getOwn } from "../../common/records.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isExpression } from "../formats/values.ts";
import { isInUse, type Row, rowsOf } from "./param-values.ts";
import type { NodeSpec, ParamSpec, ParamSpecs, ParamWords } from "./specs.ts";

export function withUnit(amount: string | number, unit: string | undefined): string {
  if (!unit) return String(amount);
  return unit === "°" ? `${amount}°` : `${amount} ${unit}`;
}

/** A literal or `{ expr }` as a designer reads it. */
export function valueInWords(value: unknown, unit?: string): string {
  if (isExpression(value)) return value.expr;
  if (typeof value === "number") return withUnit(value, unit);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return `(${value.join(", ")})`;
  return value === null ? "nobody" : String(value);
}

function tableInWords(rows: Row[], { columns = {}, row = "row", rowCaption }: ParamSpec): string {
  if (!rowCaption) return counted(rows.length, row);
  return rows.map((each) => rowCaption(paramsInWords(each, columns))).join(", ");
}

export function paramsInWords(row: Row | undefined, specs: ParamSpecs): ParamWords {
  const words: Record<string, string> = {};
  for (const [name, param] of Object.entries(specs)) {
    if (!isInUse(param, row, specs)) continue;
    const value = getOwn(row, name) ?? param.default;
    if (param.columns) words[name] = tableInWords(rowsOf(value), param);
    else if (value !== undefined && value !== "") words[name] = valueInWords(value, param.unit);
    else if (!param.optional && value === undefined) words[name] = "…";
  }
  return words;
}

/** The line under a node's name; empty if it has nothing to say. */
export function captionOf(node: BehaviourNode, spec: NodeSpec): string {
  const words = paramsInWords(node.params, spec.params);
  return spec.caption ? spec.caption(words) : Object.values(words).join(", ");
}
