import { parseExpression } from "../../../../schemas/expression/parse.ts";
import { type Expr, ExpressionError } from "../../../../schemas/expression/syntax.ts";
import { textInExpression } from "../../../../schemas/expression/tokens.ts";
import { isExpression, isValueOf, type ValueType } from "../../../../schemas/formats/values.ts";

// Between what pickers hold and the expressions that stand for it.

export function parsed(text: string): Expr | undefined {
  try {
    return parseExpression(text);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

export function literalOf(expr: Expr | undefined): number | boolean | string | null | undefined {
  if (expr?.kind === "literal") return expr.value;
  const negated = expr?.kind === "negate" ? literalOf(expr.operand) : undefined;
  return typeof negated === "number" ? -negated : undefined;
}

/** The two numbers of a call such as `random(1, 2)`. */
export function pairOf(expr: Expr | undefined, name: string): [number, number] | undefined {
  if (expr?.kind !== "call" || expr.name !== name || expr.args.length !== 2) return undefined;
  const [first, second] = expr.args.map(literalOf);
  return typeof first === "number" && typeof second === "number" ? [first, second] : undefined;
}

export function valueAsText(value: unknown): string {
  if (isExpression(value)) return value.expr;
  if (Array.isArray(value)) return `point(${value.map(valueAsText).join(", ")})`;
  // Never in exponent form, which expressions may not have.
  if (typeof value === "number") return value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });
  return typeof value === "string" ? textInExpression(value) : String(value ?? "none");
}

/** A literal of that type if the text is one, and otherwise `{ expr }`. */
export function textAsValue(text: string, type: ValueType): unknown {
  const expr = parsed(text);
  const literal = pairOf(expr, "point") ?? literalOf(expr);
  return isValueOf(type, literal) ? literal : { expr: text };
}
