import { parseExpression } from "../../../schemas/expression/parse.ts";
import { type ComparisonOperator, type Expr, ExpressionError } from "../../../schemas/expression/syntax.ts";
import { nameInExpression, textInExpression, tokenise } from "../../../schemas/expression/tokens.ts";
import type { Value, ValueType } from "../../../schemas/formats/values.ts";

/** A variable or sense against a plain value. */
export interface Test {
  name: string;
  operator: ComparisonOperator;
  value: number | boolean | string | null;
}

/** A part of a condition that pickers cannot show stays as its text. */
export type Row = Test | { text: string };

export interface Condition {
  joiner: "and" | "or";
  rows: Row[];
}

function parsed(text: string): Expr | undefined {
  try {
    return parseExpression(text);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

function literalOf(expr: Expr): Test["value"] | undefined {
  if (expr.kind === "literal") return expr.value;
  const negated = expr.kind === "negate" ? literalOf(expr.operand) : undefined;
  return typeof negated === "number" ? -negated : undefined;
}

function testOf(expr: Expr | undefined): Test | undefined {
  if (expr?.kind === "variable") return { name: expr.name, operator: "==", value: true };
  if (expr?.kind === "not" && expr.operand.kind === "variable")
    return { name: expr.operand.name, operator: "==", value: false };
  if (expr?.kind !== "comparison" || expr.left.kind !== "variable") return undefined;
  const value = literalOf(expr.right);
  if (typeof value === "boolean")
    return { name: expr.left.name, operator: "==", value: value === (expr.operator === "==") };
  return value === undefined ? undefined : { name: expr.left.name, operator: expr.operator, value };
}

/** Splits at each `joiner` outside brackets, so that the parts keep their own spelling. */
function split(text: string, joiner: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let from = 0;
  for (const { kind, value, start, end } of tokenise(text)) {
    if (kind !== "symbol") continue;
    depth += Number(value === "(") - Number(value === ")");
    if (depth > 0 || value !== joiner) continue;
    parts.push(text.slice(from, start).trim());
    from = end;
  }
  return [...parts, text.slice(from).trim()];
}

export function readCondition(text: string | undefined): Condition {
  if (!text?.trim()) return { joiner: "and", rows: [] };
  const whole = parsed(text);
  if (!whole) return { joiner: "and", rows: [{ text }] };
  const joiner = whole.kind === "or" ? "or" : "and";
  return { joiner, rows: split(text, joiner).map((part) => testOf(parsed(part)) ?? { text: part }) };
}

/** Never in exponent form, which expressions may not have. */
const digitsOf = (number: number) => number.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });

function writeTest({ name, operator, value }: Test): string {
  const subject = nameInExpression(name);
  if (typeof value === "boolean") return value ? subject : `not ${subject}`;
  if (value === null) return `${subject} ${operator} none`;
  return `${subject} ${operator} ${typeof value === "string" ? textInExpression(value) : digitsOf(value)}`;
}

export function writeCondition({ joiner, rows }: Condition): string | undefined {
  const needsBrackets = (text: string) =>
    joiner === "and" && rows.length > 1 && parsed(text) && split(text, "or").length > 1;
  const parts = rows.map((row) =>
    "name" in row ? writeTest(row) : needsBrackets(row.text) ? `(${row.text})` : row.text,
  );
  return parts.join(` ${joiner} `) || undefined;
}

/** What a row starts as when `name` is picked. */
export function firstTest(name: string, { type, choices }: { type: ValueType; choices?: readonly string[] }): Test {
  if (type === "number") return { name, operator: "<", value: 10 };
  if (type === "entity") return { name, operator: "!=", value: null };
  return { name, operator: "==", value: type === "text" ? (choices?.[0] ?? "") : true };
}

export function passes({ operator, value }: Test, actual: Value): boolean {
  const [a, b] = [Number(actual), Number(value)];
  return { "==": actual === value, "!=": actual !== value, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[
    operator
  ];
}
