import { hintAt, nearestName } from "../../common/suggest.ts";
import type { FunctionSpec } from "../catalogue/specs.ts";
import { EVENT_FIELDS } from "../formats/events.ts";
import { isCollection, itemTypeOf, type Shape, shapeInWords } from "../formats/shapes.ts";
import { TYPES, type ValueType } from "../formats/values.ts";
import { parseExpression } from "./parse.ts";
import { type Expr, ExpressionError, type UnknownName } from "./syntax.ts";

/** What an expression may name. */
export interface ExpressionScope {
  variables: ReadonlyMap<string, Shape>;
  functions: ReadonlyMap<string, FunctionSpec>;
  /** The ids that `in()` accepts. */
  states: ReadonlySet<string>;
  dimensions?: number;
}

export interface Expectation {
  type: ValueType;
  /** A condition: it may not draw random numbers. */
  pure: boolean;
}

export interface TypedExpression {
  source: string;
  expr: Expr;
  typeOf(part: Expr): ValueType;
}

type Kind<Name extends Expr["kind"]> = Expr & { kind: Name };

/** An entity stands for its position wherever a point is wanted. */
function fits(found: ValueType, wanted: ValueType): boolean {
  return found === wanted || (found === "entity" && wanted === "point");
}

/** The only text in quotes that must name something is the state of an `in()`. */
function unknownName(
  offset: number,
  role: UnknownName["role"],
  name: string,
  known: Iterable<string>,
): ExpressionError {
  const meant = nearestName(name, known);
  const message = `There is no ${role === "text" ? "state" : role} "${name}".${hintAt(meant)}`;
  return new ExpressionError(offset, message, { role, name, meant });
}

const IN_THE_PLANE = 'unless the project has "dimensions": 3.';

class Typer {
  readonly types = new Map<Expr, ValueType>();

  constructor(
    private readonly source: string,
    private readonly scope: ExpressionScope,
    private readonly pure: boolean,
  ) {}

  expect(expr: Expr, wanted: ValueType, by: string): void {
    const found = this.type(expr);
    if (fits(found, wanted)) return;
    const hint = found === "number" && wanted === "boolean" ? ' Compare it with something, as in "… > 0".' : "";
    const message = `${by} needs ${TYPES[wanted].words}, but ${this.quote(expr)} is ${TYPES[found].words}.${hint}`;
    throw new ExpressionError(expr.start, message);
  }

  private quote({ start, end }: Expr): string {
    return `"${end - start > 40 ? `${this.source.slice(start, start + 39)}…` : this.source.slice(start, end)}"`;
  }

  private type(expr: Expr): ValueType {
    const type = this.types.get(expr) ?? this.infer(expr);
    this.types.set(expr, type);
    return type;
  }

  private infer(expr: Expr): ValueType {
    switch (expr.kind) {
      case "literal":
        if (expr.value === null) return "entity";
        return typeof expr.value === "string" ? "text" : typeof expr.value === "number" ? "number" : "boolean";
      case "variable":
        return this.variable(expr);
      case "event":
        if (!this.scope.variables.has("event")) return EVENT_FIELDS[expr.field];
        throw new ExpressionError(expr.start, 'Here "event" is a variable or sense, so it has no fields. Rename that.');
      case "negate":
        this.expect(expr.operand, "number", '"-"');
        return "number";
      case "axis":
        this.expect(expr.operand, "point", `".${expr.axis}"`);
        if (expr.axis !== "z" || this.scope.dimensions === 3) return "number";
        throw new ExpressionError(expr.end - 1, `A point has no "z" ${IN_THE_PLANE}`);
      case "not":
        this.expect(expr.operand, "boolean", '"not"');
        return "boolean";
      case "and":
      case "or":
        this.expect(expr.left, "boolean", `"${expr.kind}"`);
        this.expect(expr.right, "boolean", `"${expr.kind}"`);
        return "boolean";
      case "arithmetic":
        return this.arithmetic(expr);
      case "comparison":
        return this.comparison(expr);
      case "call":
        return expr.name === "in" ? this.ofState(expr, "boolean") : this.call(expr);
    }
  }

  private variable(expr: Kind<"variable">): ValueType {
    const { type } = this.shapeOf(expr);
    if (!isCollection(type)) return type;
    const ways = type === "list" ? "count, contains or item" : "count, contains, amountOf or highest";
    throw new ExpressionError(
      expr.start,
      `"${expr.name}" is a ${type}. Ask about it with ${ways}, as in count(${expr.name}).`,
    );
  }

  private shapeOf({ name, start }: Kind<"variable">): Shape {
    const variable = this.scope.variables.get(name);
    if (variable) return variable;
    throw unknownName(start, "variable", name, [...this.scope.variables.keys(), "true", "false"]);
  }

  /** Points add to and subtract from each other, and scale by numbers. */
  private arithmetic({ operator, left, right }: Kind<"arithmetic">): ValueType {
    const by = `"${operator}"`;
    if (operator !== "%" && fits(this.type(left), "point")) {
      this.expect(right, operator === "+" || operator === "-" ? "point" : "number", by);
      return "point";
    }
    this.expect(left, "number", by);
    if (operator === "*" && fits(this.type(right), "point")) return "point";
    this.expect(right, "number", by);
    return "number";
  }

  private comparison({ operator, left, right }: Kind<"comparison">): ValueType {
    if (operator !== "==" && operator !== "!=") {
      if (left.kind === "comparison") {
        throw new ExpressionError(left.start, 'Comparisons do not chain. Write "a < b and b < c".');
      }
      this.expect(left, "number", `"${operator}"`);
      this.expect(right, "number", `"${operator}"`);
    } else if (this.type(left) !== this.type(right)) {
      const [first, second] = [left, right].map((side) => `${this.quote(side)} is ${TYPES[this.type(side)].words}`);
      throw new ExpressionError(left.start, `"${operator}" compares like with like, but ${first} and ${second}.`);
    }
    return "boolean";
  }

  private ofState({ name, args, start }: Kind<"call">, result: ValueType): ValueType {
    const [state] = args;
    if (args.length !== 1 || state?.kind !== "literal" || typeof state.value !== "string") {
      throw new ExpressionError(start, `${name}() takes one state id in quotes, as in ${name}('chase').`);
    }
    if (this.scope.states.has(state.value)) return result;
    throw unknownName(state.start, "text", state.value, this.scope.states);
  }

  private call(expr: Kind<"call">): ValueType {
    const { name, args, start } = expr;
    const spec = this.scope.functions.get(name);
    if (!spec) throw unknownName(start, "function", name, [...this.scope.functions.keys(), "in"]);
    if (spec.impure && this.pure) {
      throw new ExpressionError(start, `A condition cannot use ${name}(). Set a variable with it, and test that.`);
    }
    if (spec.form === "state") return this.ofState(expr, spec.returns);
    const hasHeight = spec.form === "point" && args.length === 3;
    if (hasHeight && this.scope.dimensions !== 3)
      throw new ExpressionError(start, `point() takes 2 values, not 3, ${IN_THE_PLANE}`);
    const count = spec.params.length + Number(hasHeight);
    if (spec.variadic ? args.length < count : args.length !== count) {
      const takes = `${count}${spec.variadic ? " or more" : ""} value${count === 1 ? "" : "s"}`;
      throw new ExpressionError(start, `${name}() takes ${takes}, not ${args.length}.`);
    }
    if (spec.form === "if") return this.choice(args as [Expr, Expr, Expr]);
    if (spec.form && spec.form !== "point") return this.ofList(spec, args as [Expr, Expr?]);
    for (const [index, arg] of args.entries()) this.expect(arg, spec.params[index] ?? "number", `${name}()`);
    return spec.returns;
  }

  private choice([test, first, second]: [Expr, Expr, Expr]): ValueType {
    this.expect(test, "boolean", "if()");
    const type = fits(this.type(first), this.type(second)) ? this.type(second) : this.type(first);
    this.expect(second, type, "The other side of this if()");
    return type;
  }

  private ofList({ name, form, params, returns }: FunctionSpec, [list, other]: [Expr, Expr?]): ValueType {
    const shape = list.kind === "variable" ? this.shapeOf(list) : { type: this.type(list) };
    const kinds = form === "item" ? ["list"] : form === "tally" ? ["tally"] : ["list", "tally"];
    if (!kinds.includes(shape.type)) {
      const message = `${name}() needs a ${kinds.join(" or ")} first, but ${this.quote(list)} is ${shapeInWords(shape)}.`;
      throw new ExpressionError(list.start, message);
    }
    if (other) this.expect(other, form === "contains" ? itemTypeOf(shape) : (params[1] as ValueType), `${name}()`);
    return form === "item" ? itemTypeOf(shape) : returns;
  }
}

/** Parses and type-checks. Throws an ExpressionError at the first fault. */
export function typeExpression(source: string, scope: ExpressionScope, expected: Expectation): TypedExpression {
  const expr = parseExpression(source);
  const typer = new Typer(source, scope, expected.pure);
  typer.expect(expr, expected.type, expected.pure ? "A condition" : "This");
  return { source, expr, typeOf: (part) => typer.types.get(part) ?? "text" };
}

/** The first fault, if there is one. */
export function checkExpression(
  source: string,
  scope: ExpressionScope,
  expected: Expectation,
): ExpressionError | undefined {
  try {
    typeExpression(source, scope, expected);
    return undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}
