import { counted } from "../../common/counted.ts";
import { getOwn } from "../../common/records.ts";
import type { BehaviourNode } from "../formats/behaviour-types.ts";
import type { Reference } from "../formats/fields.ts";
import { isExpression } from "../formats/values.ts";
import { isInUse, type Row, rowsOf } from "./param-values.ts";
import type { NodeSpec, ParamSpec, ParamSpecs, ParamWords } from "./specs.ts";

/** Puts what a designer calls things in place of the ids and file slugs that a node holds. */
export interface Names {
  ofReference(reference: Reference, id: string): string;
  inExpression(source: string): string;
}

const AS_WRITTEN: Names = { ofReference: (_reference, id) => id, inExpression: (source) => source };

export function withUnit(amount: string | number, unit: string | undefined): string {
  if (!unit) return String(amount);
  return unit === "°" ? `${amount}°` : `${amount} ${unit}`;
}

/** A literal or `{ expr }` as a designer reads it. */
export function valueInWords(value: unknown, unit?: string): string {
  if (isExpression(value)) return value.expr;
  if (typeof value === "number") return withUnit(value, unit);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return `(${value.map((item) => valueInWords(item)).join(", ")})`;
  return value === null ? "nobody" : String(value);
}

function paramInWords(value: unknown, { type, unit, refersTo }: ParamSpec, names: Names): string {
  if (isExpression(value)) return names.inExpression(value.expr);
  if (typeof value !== "string") return valueInWords(value, unit);
  if (refersTo) return names.ofReference(refersTo, value);
  return type === "condition" || type === "value" ? names.inExpression(value) : value;
}

function tableInWords(rows: Row[], { columns = {}, row = "row", rowCaption }: ParamSpec, names: Names): string {
  if (!rowCaption) return counted(rows.length, row);
  return rows.map((each) => rowCaption(paramsInWords(each, columns, names))).join(", ");
}

export function paramsInWords(row: Row | undefined, specs: ParamSpecs, names = AS_WRITTEN): ParamWords {
  const words: Record<string, string> = {};
  for (const [name, param] of Object.entries(specs)) {
    if (!isInUse(param, row, specs)) continue;
    const value = getOwn(row, name) ?? param.default;
    if (param.columns) words[name] = tableInWords(rowsOf(value), param, names);
    else if (value !== undefined && value !== "") words[name] = paramInWords(value, param, names);
    else if (!param.optional && value === undefined) words[name] = "…";
  }
  return words;
}

/** The line under a node's name; empty if it has nothing to say. */
export function captionOf(node: BehaviourNode, spec: NodeSpec, names = AS_WRITTEN): string {
  const words = paramsInWords(node.params, spec.params, names);
  return spec.caption ? spec.caption(words) : Object.values(words).join(", ");
}
