import type { ArithmeticOperator, ComparisonOperator, Expr } from "../../schemas/expression/syntax.ts";
import type { TypedExpression } from "../../schemas/expression/types.ts";
import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import type { Value as JsonValue, ValueType } from "../../schemas/formats/values.ts";
import { OP } from "../../schemas/program/instructions.ts";
import { Condition, Place, Value } from "../code/values.ts";
import type { Builder } from "./builder.ts";
import type { Node, Transition } from "./elements.ts";
import type { EventSource } from "./event-data.ts";
import type { Probe } from "./facts.ts";
import { isFunctionRule, onGround } from "./functions.ts";
import type { Unit } from "./unit.ts";

type Kind<Name extends Expr["kind"]> = Expr & { kind: Name };

const ARITHMETIC: Record<ArithmeticOperator, number> = {
  "+": OP.ADD,
  "-": OP.SUBTRACT,
  "*": OP.MULTIPLY,
  "/": OP.DIVIDE,
  "%": OP.REMAINDER,
};

const COMPARISONS: Record<ComparisonOperator, (left: Value, right: Value) => Condition> = {
  "<": (left, right) => left.isUnder(right),
  "<=": (left, right) => left.isAtMost(right),
  ">": (left, right) => left.isOver(right),
  ">=": (left, right) => left.isAtLeast(right),
  "==": (left, right) => areEqual(left, right),
  "!=": (left, right) => areEqual(left, right).not,
};

/** Works a value out now, unless it is a constant, and gives where it lies. */
function settled(code: Builder, value: Value): Value {
  return value.constant === undefined ? new Place(value.load(code), value.width) : value;
}

function areEqual(left: Value, right: Value): Condition {
  if (left.width === 1) return left.is(right);
  return new Condition((code, ifTrue, ifFalse) => {
    const [first, second] = [new Place(left.load(code)), new Place(right.load(code))];
    const axes = Array.from({ length: left.width }, (_, axis) => first.part(axis).is(second.part(axis)));
    Condition.all(axes).branch(code, ifTrue, ifFalse);
  });
}

export function literal(value: JsonValue): Value {
  if (Array.isArray(value)) return Value.joined(value as number[]);
  return typeof value === "string" ? Value.text(value) : Value.of(Number(value));
}

/** What an expression's names mean. */
export type Names = Pick<Unit, "scope" | "states" | "variable" | "inventory">;

/** Turns one checked expression into a value or a condition. */
export class Translator {
  constructor(
    private readonly code: Builder,
    private readonly unit: Names,
    private readonly typed: TypedExpression,
    private readonly owner: Node | Transition,
    private readonly event: EventSource,
  ) {}

  /** In code that explains, it reports each test that it makes, with the values that it compared. */
  condition(): Condition {
    const { code, owner } = this;
    const whole = this.logic(this.typed.expr, code.explains ? false : undefined);
    if (!code.explains) return whole;
    const noted = this.noting(whole, (holds) => code.note(owner, { kind: "found", holds }));
    return Condition.after(() => {
      code.note(owner, { kind: "asking" });
      return noted;
    });
  }

  value(wanted?: ValueType, expr = this.typed.expr): Value {
    const own = this.ownValue(expr);
    const isPlaceOfEntity = wanted === "point" && this.typed.typeOf(expr) === "entity";
    return isPlaceOfEntity ? this.code.apply("locate", [own], this.code.dimensions) : own;
  }

  /** `isNegated` is whether it stands under a `not`. It is left out where the tests are not reported. */
  private logic(expr: Expr, isNegated?: boolean): Condition {
    if (expr.kind === "not") return this.logic(expr.operand, isNegated === undefined ? undefined : !isNegated).not;
    if (expr.kind === "and") return this.logic(expr.left, isNegated).and(this.logic(expr.right, isNegated));
    if (expr.kind === "or") return this.logic(expr.left, isNegated).or(this.logic(expr.right, isNegated));
    if (isNegated === undefined) return this.test(expr);
    const probe = { text: this.textOf(expr), isNegated };
    if (expr.kind === "comparison") return this.reportedComparison(expr, probe);
    return this.noting(this.test(expr), (holds) => this.code.note(this.owner, { kind: "test", probe, holds }));
  }

  private test(expr: Expr): Condition {
    if (expr.kind === "comparison")
      return COMPARISONS[expr.operator](this.ownValue(expr.left), this.ownValue(expr.right));
    if (expr.kind !== "call" || expr.name !== "in") return this.ownValue(expr).isTrue;
    // The state may come later in the file. One that is disabled is never active.
    const id = String((expr.args[0] as Kind<"literal">).value);
    return Condition.after(() => this.unit.states.get(id)?.isActive ?? Condition.of(false));
  }

  private reportedComparison({ operator, left, right }: Kind<"comparison">, about: Probe): Condition {
    const { code } = this;
    const values = [this.ownValue(left), this.ownValue(right)];
    const type = this.typed.typeOf(left);
    const side = (part: Expr) => ({ text: this.textOf(part), isLiteral: isLiteral(part) });
    const [unit] = [left, right].flatMap(
      (part) => (part.kind === "variable" && this.unit.variable(part.name)?.about.unit) || [],
    );
    const probe = { ...about, comparison: { left: side(left), operator, right: side(right), type, unit } };
    return Condition.after(() => {
      const sides = values.map((value) => settled(code, value));
      const reported = sides.map((value) => (type === "text" ? { text: value } : value));
      const test = COMPARISONS[operator](sides[0]!, sides[1]!);
      return this.noting(test, (holds) => code.note(this.owner, { kind: "test", probe, holds }, ...reported));
    });
  }

  private noting(test: Condition, note: (holds: boolean) => void): Condition {
    return new Condition((code, ifTrue, ifFalse) => {
      const goOn = (holds: boolean) => () => {
        note(holds);
        code.goTo(holds ? ifTrue : ifFalse);
      };
      code.if(test, goOn(true), goOn(false));
    });
  }

  private ownValue(expr: Expr): Value {
    switch (expr.kind) {
      case "literal":
        return literal(expr.value);
      case "variable":
        return this.unit.variable(expr.name)!;
      case "event":
        return this.event(expr.field);
      case "axis":
        return this.value("point", expr.operand).part("xyz".indexOf(expr.axis));
      case "negate":
        return Value.of(0).minus(this.ownValue(expr.operand));
      case "arithmetic":
        return this.arithmetic(expr);
    }
    return expr.kind === "call" && expr.name !== "in" ? this.call(expr) : this.logic(expr).asNumber;
  }

  /** On points it works axis by axis; a number stands for every axis. */
  private arithmetic({ operator, left, right }: Kind<"arithmetic">): Value {
    const [first, second] = [this.value("point", left), this.value("point", right)];
    const width = Math.max(first.width, second.width);
    if (width === 1) return this.combined(operator, first, second);
    return new Value(() => {
      const sides = [settled(this.code, first), settled(this.code, second)];
      const axes = Array.from({ length: width }, (_, axis) => {
        const [a, b] = sides.map((side) => (side.width === 1 ? side : side.part(axis)));
        return this.combined(operator, a!, b!);
      });
      return Value.joined(axes).load(this.code);
    }, width);
  }

  private combined(operator: ArithmeticOperator, left: Value, right: Value): Value {
    const { code } = this;
    const operation = ARITHMETIC[operator];
    if ((operator !== "/" && operator !== "%") || right.constant) return left.combine(operation, right);
    const byZero = new Value(() => {
      if (!code.isQuiet) code.do("divided by zero", this.owner.index);
      return code.numberAt(0);
    });
    return new Value((_code, into) => {
      const [dividend, divisor] = [settled(code, left), settled(code, right)];
      return divisor.is(0).choose(byZero, dividend.combine(operation, divisor)).load(code, into);
    });
  }

  private call(expr: Kind<"call">): Value {
    const { code, unit, owner } = this;
    const { name, args } = expr;
    const spec = unit.scope.functions.get(name)!;
    const [first, second, third] = args as [Expr, Expr, Expr];
    const type = this.typed.typeOf(expr);
    if (spec.form === "if") return this.logic(first).choose(this.value(type, second), this.value(type, third));
    if (spec.form === "state") return this.elapsed(String((first as Kind<"literal">).value));
    if (spec.form && spec.form !== "point") {
      const { index, about } = unit.variable((first as Kind<"variable">).name)!;
      const others = second ? [this.value(spec.form === "contains" ? itemTypeOf(about) : undefined, second)] : [];
      return code.apply(name, [index, ...others], code.widthOf(type));
    }
    const values = args.map((arg, index) => this.value(spec.params[index], arg));
    if (spec.impure && owner.kind === "node") owner.drawsRandom = true;
    if (isFunctionRule(spec)) return spec.lower(code, values, unit, owner);
    if (spec.spatial || code.dimensions === 2) return code.query(name, values, code.widthOf(type));
    const flat = code.query(name, values.map(onGround), type === "point" ? 2 : 1);
    return type === "point" ? Value.joined([flat, 0]) : flat;
  }

  /** The state may come later in the file. */
  private elapsed(id: string): Value {
    const { code, unit } = this;
    unit.inventory.afterReading.push(() => unit.states.get(id)?.keepEntryTime());
    return new Value((_code, into) => {
      const state = unit.states.get(id);
      return (state?.isActive.choose(code.clock.minus(state.enteredAt!), 0) ?? Value.of(0)).load(code, into);
    });
  }

  private textOf({ start, end }: Expr): string {
    return this.typed.source.slice(start, end);
  }
}

/** A minus sign before a number is part of that number, to a reader. */
function isLiteral(expr: Expr): boolean {
  return expr.kind === "literal" || (expr.kind === "negate" && isLiteral(expr.operand));
}
