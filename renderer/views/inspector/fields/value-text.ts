import { parseExpression } from "../../../../schemas/expression/parse.ts";
import { type Expr, ExpressionError } from "../../../../schemas/expression/syntax.ts";
import { nameInExpression, textInExpression } from "../../../../schemas/expression/tokens.ts";
import { canBe } from "../../../../schemas/formats/shapes.ts";
import { isExpression, type ValueType } from "../../../../schemas/formats/values.ts";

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
  const literal = expr?.kind === "call" && expr.name === "point" ? expr.args.map(literalOf) : literalOf(expr);
  return canBe(type, literal) ? literal : { expr: text };
}

// A picker knows a variable by its name, and an event's field or a call by its text.
const WRITTEN_OUT = /^(event\.\w+|[\p{L}\p{N}_$]+\(.*\))$/su;

/** What a picker would know `expr` by, if it is of a kind that can be picked. `source` is the text that it was parsed from. */
export function subjectOf(expr: Expr | undefined, source: string): string | undefined {
  if (expr?.kind === "variable") return WRITTEN_OUT.test(expr.name) ? undefined : expr.name;
  if (expr?.kind === "event") return `event.${expr.field}`;
  const text = expr?.kind === "call" ? source.slice(expr.start, expr.end) : "";
  return WRITTEN_OUT.test(text) ? text : undefined;
}

export const isWrittenOut = (subject: string): boolean => WRITTEN_OUT.test(subject);

export const subjectAsText = (subject: string): string => (isWrittenOut(subject) ? subject : nameInExpression(subject));
