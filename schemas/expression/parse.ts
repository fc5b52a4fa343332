import { EVENT_FIELDS, type EventField } from "../formats/events.ts";
import { LIMITS } from "../problems/limits.ts";
import { type ArithmeticOperator, type ComparisonOperator, type Expr, ExpressionError } from "./syntax.ts";
import { type Token, tokenise } from "./tokens.ts";

const NOT = 3;
const COMPARISON = 4;
const NEGATE = 7;
const BINDING = new Map<string, number>([
  ["or", 1],
  ["and", 2],
  ...["<", "<=", ">", ">=", "==", "!="].map((operator): [string, number] => [operator, COMPARISON]),
  ["+", 5],
  ["-", 5],
  ["*", 6],
  ["/", 6],
  ["%", 6],
]);
const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["none", null],
]);

function join(operator: string, left: Expr, right: Expr): Expr {
  const both = { left, right, start: left.start, end: right.end };
  if (operator === "and" || operator === "or") return { kind: operator, ...both };
  return BINDING.get(operator) === COMPARISON
    ? { kind: "comparison", operator: operator as ComparisonOperator, ...both }
    : { kind: "arithmetic", operator: operator as ArithmeticOperator, ...both };
}

class Parser {
  private position = 0;
  private readonly tokens: Token[];

  constructor(private readonly source: string) {
    this.tokens = tokenise(source);
  }

  whole(): Expr {
    const expr = this.tighterThan(0, 0);
    if (this.next.kind !== "end") throw this.unexpected('an operator such as "and" or "<"');
    return expr;
  }

  private get next(): Token {
    const end = this.source.length;
    return this.tokens[this.position] ?? { kind: "end", value: "", start: end, end };
  }

  private accept(symbol: string): Token | undefined {
    return this.next.kind === "symbol" && this.next.value === symbol ? this.tokens[this.position++] : undefined;
  }

  private closingBracket(): Token {
    const bracket = this.accept(")");
    if (!bracket) throw this.unexpected('")"');
    return bracket;
  }

  private unexpected(wanted: string): ExpressionError {
    const { kind, start, end } = this.next;
    const found = kind === "end" ? "the expression ends" : `found "${this.source.slice(start, end)}"`;
    return new ExpressionError(start, `Expected ${wanted}, but ${found}.`);
  }

  private deeper(depth: number): number {
    if (depth < LIMITS.expressionDepth) return depth + 1;
    throw new ExpressionError(this.next.start, `The expression is nested over ${LIMITS.expressionDepth} deep.`);
  }

  /** A chain of operators counts as nesting too, since it makes as tall a tree. */
  private tighterThan(floor: number, outerDepth: number): Expr {
    let depth = this.deeper(outerDepth);
    let left = this.prefixed(depth);
    for (;;) {
      const { kind, value } = this.next;
      const binding = kind === "symbol" ? (BINDING.get(value) ?? 0) : 0;
      if (binding <= floor) return left;
      this.position++;
      depth = this.deeper(depth);
      left = join(value, left, this.tighterThan(binding, depth));
    }
  }

  private prefixed(depth: number): Expr {
    const prefix = this.accept("not") ?? this.accept("-");
    if (prefix) {
      const isNot = prefix.value === "not";
      const operand = this.tighterThan(isNot ? NOT : NEGATE, depth);
      return { kind: isNot ? "not" : "negate", operand, start: prefix.start, end: operand.end };
    }
    const primary = this.primary(depth);
    if (!this.accept(".")) return primary;
    const isEvent = primary.kind === "variable" && primary.name === "event";
    if (!isEvent || !Object.hasOwn(EVENT_FIELDS, this.next.value)) {
      return this.axis(primary, isEvent ? `one of ${Object.keys(EVENT_FIELDS).join(", ")}` : undefined);
    }
    const { value, end } = this.tokens[this.position++] as Token;
    const field: Expr = { kind: "event", field: value as EventField, start: primary.start, end };
    return this.accept(".") ? this.axis(field) : field;
  }

  private axis(operand: Expr, wanted = '"x" or "y"'): Expr {
    const { kind, value: axis, end } = this.next;
    if (kind !== "name" || (axis !== "x" && axis !== "y" && axis !== "z")) throw this.unexpected(wanted);
    this.position++;
    return { kind: "axis", axis, operand, start: operand.start, end };
  }

  private primary(depth: number): Expr {
    const { kind, value, start, end } = this.next;
    if (this.accept("(")) {
      const inner = this.tighterThan(0, depth);
      return { ...inner, start, end: this.closingBracket().end };
    }
    const constant = kind === "symbol" ? CONSTANTS.get(value) : undefined;
    if (constant === undefined && (kind === "symbol" || kind === "end")) throw this.unexpected("a value");
    this.position++;
    if (kind === "name") {
      return this.accept("(") ? this.call(value, start, depth) : { kind: "variable", name: value, start, end };
    }
    if (kind !== "number") return { kind: "literal", value: constant === undefined ? value : constant, start, end };
    if (!Number.isFinite(Number(value))) throw new ExpressionError(start, "This number is too large.");
    return { kind: "literal", value: Number(value), start, end };
  }

  private call(name: string, start: number, depth: number): Expr {
    const args: Expr[] = [];
    if (this.next.kind !== "symbol" || this.next.value !== ")") {
      do args.push(this.tighterThan(0, depth));
      while (this.accept(","));
    }
    return { kind: "call", name, args, start, end: this.closingBracket().end };
  }
}

/** Throws an ExpressionError at the first fault. */
export function parseExpression(source: string): Expr {
  if (source.trim() === "") throw new ExpressionError(0, "The expression is empty.");
  if (source.length > LIMITS.expressionLength) {
    throw new ExpressionError(0, `The expression is longer than ${LIMITS.expressionLength} characters.`);
  }
  return new Parser(source).whole();
}
