import type { BehaviourNode } from "../formats/behaviour-types.ts";
import { isExpression } from "../formats/values.ts";
import { getOwn } from "../records.ts";
import type { NodeSpec } from "./specs.ts";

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

/** The line under a node's name; empty if it has nothing to say. */
export function captionOf(node: BehaviourNode, spec: NodeSpec): string {
  const words: Record<string, string> = {};
  for (const [name, param] of Object.entries(spec.params)) {
    const value = getOwn(node.params, name) ?? param.default;
    if (value !== undefined && value !== "") words[name] = valueInWords(value, param.unit);
    else if (!param.optional && value === undefined) words[name] = "…";
  }
  return spec.caption ? spec.caption(words) : Object.values(words).join(", ");
}
