import type { ComparisonOperator, Expr } from "../../../../schemas/expression/syntax.ts";
import { tokenise } from "../../../../schemas/expression/tokens.ts";
import type { Value, ValueType } from "../../../../schemas/formats/values.ts";
import { isWrittenOut, literalOf, parsed, subjectAsText, subjectOf, valueAsText } from "../fields/value-text.ts";

/** A variable, a sense, an event's field or a call such as `certainty()` against a plain value, or against another. */
export interface Test {
  name: string;
  operator: ComparisonOperator;
  value: number | boolean | string | null | { name: string };
}

/** A part of a condition that pickers cannot show stays as its text. */
export type Row = Test | Condition | { text: string };

export interface Condition {
  joiner: "and" | "or";
  rows: Row[];
}

/** Whether the pickers can show that subject. */
type CanPick = (subject: string) => boolean;

function testOf(expr: Expr | undefined, text: string, canPick: CanPick): Test | undefined {
  function picked(part: Expr): string | undefined {
    const subject = subjectOf(part, text);
    return subject !== undefined && canPick(subject) ? subject : undefined;
  }
  const name = expr && picked(expr.kind === "not" ? expr.operand : expr.kind === "comparison" ? expr.left : expr);
  if (!expr || name === undefined) return undefined;
  if (expr.kind !== "comparison") return { name, operator: "==", value: expr.kind !== "not" };
  const other = picked(expr.right);
  const value = other === undefined ? literalOf(expr.right) : { name: other };
  if (typeof value === "boolean") return { name, operator: "==", value: value === (expr.operator === "==") };
  return value === undefined ? undefined : { name, operator: expr.operator, value };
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

function readRow(text: string, canPick: CanPick): Row {
  const expr = parsed(text);
  if (expr?.kind !== "and" && expr?.kind !== "or") return testOf(expr, text, canPick) ?? { text };
  const parts = split(text, expr.kind);
  // Only brackets round the whole can hide its joiner.
  return parts.length > 1
    ? { joiner: expr.kind, rows: parts.map((part) => readRow(part, canPick)) }
    : readRow(text.slice(1, -1).trim(), canPick);
}

export function readCondition(
  text: string | undefined,
  canPick: CanPick = (subject) => !isWrittenOut(subject) || subject.endsWith("()"),
): Condition {
  if (!text?.trim()) return { joiner: "and", rows: [] };
  const whole = readRow(text.trim(), canPick);
  return "rows" in whole ? whole : { joiner: "and", rows: [whole] };
}

function writeTest({ name, operator, value }: Test): string {
  const subject = subjectAsText(name);
  if (typeof value === "boolean") return value ? subject : `not ${subject}`;
  return `${subject} ${operator} ${value && typeof value === "object" ? subjectAsText(value.name) : valueAsText(value)}`;
}

export function writeCondition({ joiner, rows }: Condition): string | undefined {
  const parts = rows.flatMap((row) => {
    if ("name" in row) return writeTest(row);
    const text = "rows" in row ? writeCondition(row) : row.text;
    if (text === undefined || rows.length === 1 || !parsed(text)) return text ?? [];
    // A group with its holder's joiner needs no brackets for its meaning, but does to stay a group.
    return split(text, "or").length > 1 || split(text, joiner).length > 1 ? `(${text})` : text;
  });
  return parts.join(` ${joiner} `) || undefined;
}

/** A lone `true` or `false` only holds the place of a condition, and would overrule the one that is added. */
export function withRow(rows: Row[], added: Row): Row[] {
  const [only] = rows;
  const isStandIn = rows.length === 1 && only && "text" in only && parsed(only.text)?.kind === "literal";
  return isStandIn ? [added] : [...rows, added];
}

/** What a row starts as when `name` is picked. */
export function firstTest(name: string, { type, choices }: { type: ValueType; choices?: readonly string[] }): Test {
  if (type === "number") return { name, operator: "<", value: 10 };
  if (type === "entity") return { name, operator: "!=", value: null };
  return { name, operator: "==", value: type === "text" ? (choices?.[0] ?? "") : true };
}

export function passes(actual: Value, operator: ComparisonOperator, value: Value): boolean {
  const [a, b] = [Number(actual), Number(value)];
  const isSame = String(actual) === String(value);
  return { "==": isSame, "!=": !isSame, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[operator];
}
