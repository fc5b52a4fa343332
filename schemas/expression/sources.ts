import { paramValues } from "../catalogue/param-values.ts";
import type { Catalogue } from "../catalogue/specs.ts";
import { isCollection, type Shape } from "../formats/shapes.ts";
import { isExpression } from "../formats/values.ts";
import type { JsonPath } from "../problems/problem.ts";
import type { Visit } from "../walk.ts";
import { parseExpression } from "./parse.ts";
import { type Expr, ExpressionError, partsOf } from "./syntax.ts";

export interface WrittenExpression {
  path: JsonPath;
  /** The parameter, or the transition's field, that holds it. */
  key: string;
  /** Itself and all inside it. None if it cannot be parsed. */
  parts: Expr[];
}

export function partsOfSource(source: string): Expr[] {
  try {
    return partsOf(parseExpression(source));
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

/** The variable that an input is given, as `{ "expr": "name" }`. A list may also be given by its bare name. */
export function boundName(given: unknown, input: Shape): string | undefined {
  if (typeof given === "string" && isCollection(input.type)) return given;
  const [expr] = isExpression(given) ? partsOfSource(given.expr) : [];
  return expr?.kind === "variable" ? expr.name : undefined;
}

/** The expressions that one element holds itself. */
export function expressionsOf(visit: Visit, { nodes }: Catalogue): WrittenExpression[] {
  if (visit.kind === "state") return [];
  const given =
    visit.kind === "transition"
      ? (["when", "for", "after"] as const).map((key) => ({
          key,
          value: visit.element[key],
          path: [key],
          isText: key === "when",
        }))
      : paramValues(visit.element.params, nodes.get(visit.element.type)?.params, ["params"]).map((each) => ({
          ...each,
          isText: each.spec?.type === "condition" || each.spec?.type === "value",
        }));
  return given.flatMap(({ key, value, path, isText }) => {
    if (isExpression(value)) return { key, path: [...visit.path, ...path, "expr"], parts: partsOfSource(value.expr) };
    return isText && typeof value === "string"
      ? { key, path: [...visit.path, ...path], parts: partsOfSource(value) }
      : [];
  });
}
