import type { EventField } from "../formats/events.ts";

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%";
export type ComparisonOperator = "<" | "<=" | ">" | ">=" | "==" | "!=";

/** Offsets in the source text; `end` is one past the last character. */
export interface Span {
  start: number;
  end: number;
}

export type Expr = Span &
  (
    | { kind: "literal"; value: number | boolean | string | null }
    | { kind: "variable"; name: string }
    | { kind: "event"; field: EventField }
    | { kind: "negate" | "not"; operand: Expr }
    | { kind: "axis"; axis: "x" | "y" | "z"; operand: Expr }
    | { kind: "arithmetic"; operator: ArithmeticOperator; left: Expr; right: Expr }
    | { kind: "comparison"; operator: ComparisonOperator; left: Expr; right: Expr }
    | { kind: "and" | "or"; left: Expr; right: Expr }
    | { kind: "call"; name: string; args: Expr[] }
  );

export interface UnknownName {
  role: "variable" | "function" | "text";
  name: string;
  /** What it is most likely a misspelling of. */
  meant: string | undefined;
}

export class ExpressionError extends Error {
  constructor(
    /** From 0. */
    readonly offset: number,
    message: string,
    /** Set if the fault is a name that means nothing. */
    readonly unknown?: UnknownName,
  ) {
    super(message);
  }
}

/** An expression and all inside it. */
export function partsOf(expr: Expr): Expr[] {
  return [expr, ...operandsOf(expr).flatMap(partsOf)];
}

export function operandsOf(expr: Expr): Expr[] {
  if ("operand" in expr) return [expr.operand];
  if ("left" in expr) return [expr.left, expr.right];
  return expr.kind === "call" ? expr.args : [];
}
