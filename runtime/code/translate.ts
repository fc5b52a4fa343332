import type { ArithmeticOperator, ComparisonOperator, Expr } from "../../schemas/expression/syntax.ts";
import type { TypedExpression } from "../../schemas/expression/types.ts";
import type { Point, ValueType } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo, Operand, VariableHandle } from "../core/program.ts";
import { widthOf } from "../core/values.ts";
import type { Assembler } from "./assembler.ts";
import type { Instruction } from "./instructions.ts";
import * as op from "./instructions.ts";

/** Where the names of one behaviour lead. */
export interface Names {
  slotOf(variable: string): number;
  variable(name: string): VariableHandle | undefined;
  functionCalled(name: string): FunctionDefinition;
  /** This BETWEEN is to test for this state, which may not be compiled yet. */
  testsState(id: string, test: Instruction): void;
}

/** A value's register, and a way to emit the code that fills it and then goes on to `next`. */
export interface Fragment {
  at: number;
  before(next: Instruction): Instruction;
}

export type Kind<Name extends Expr["kind"]> = Expr & { kind: Name };

const ARITHMETIC: Record<ArithmeticOperator, number> = {
  "+": op.ADD,
  "-": op.SUBTRACT,
  "*": op.MULTIPLY,
  "/": op.DIVIDE,
  "%": op.REMAINDER,
};

/** The nearest double above `value`, or with -1 below it. */
function neighbour(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  const number = Float64Array.of(value);
  new BigInt64Array(number.buffer)[0]! += BigInt(direction * Math.sign(value));
  return number[0]!;
}

/** The values that pass a comparison with `limit`. For "!=", those that fail it. */
function rangeOf(operator: ComparisonOperator, limit: number): Point {
  if (operator === "==" || operator === "!=") return [limit, limit];
  if (operator[0] === "<") return [-Infinity, operator === "<" ? neighbour(limit, -1) : limit];
  return [operator === ">" ? neighbour(limit, 1) : limit, Infinity];
}

/** Turns one checked expression into instructions. They are made back to front, as each needs its successors. */
export class Translator {
  constructor(
    protected readonly assembler: Assembler,
    protected readonly names: Names,
    protected readonly typed: TypedExpression,
    protected readonly owner: ElementInfo,
  ) {}

  operand<Type extends ValueType>(type: Type): Operand<Type> {
    const { at, before } = this.value(this.typed.expr, type);
    return { type, at, start: before(op.TRUE) };
  }

  /** Gives the instruction at which the test starts. */
  branch(ifTrue: Instruction, ifFalse: Instruction): Instruction {
    return this.logic(this.typed.expr, ifTrue, ifFalse);
  }

  protected logic(expr: Expr, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    switch (expr.kind) {
      case "not":
        return this.logic(expr.operand, ifFalse, ifTrue);
      case "and":
        return this.logic(expr.left, this.logic(expr.right, ifTrue, ifFalse), ifFalse);
      case "or":
        return this.logic(expr.left, ifTrue, this.logic(expr.right, ifTrue, ifFalse));
    }
    return this.test(expr, ifTrue, ifFalse);
  }

  protected test(expr: Expr, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    const { assembler } = this;
    switch (expr.kind) {
      case "literal":
        return expr.value ? ifTrue : ifFalse;
      case "comparison":
        return expr.operator === "!=" ? this.compare(expr, ifFalse, ifTrue) : this.compare(expr, ifTrue, ifFalse);
      case "variable":
        return op.between(this.names.slotOf(expr.name), [0, 0], ifFalse, ifTrue);
    }
    if (expr.kind === "call" && expr.name === "in") {
      const test = op.between(0, [0, 0], ifTrue, ifFalse);
      this.names.testsState(String((expr.args[0] as Kind<"literal">).value), test);
      return test;
    }
    const { at, before } = this.value(expr);
    return before(op.test(op.EQUAL, at, assembler.constant(0), ifFalse, ifTrue));
  }

  protected compare(expr: Kind<"comparison">, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    const { operator, left, right } = expr;
    if (left.kind === "variable" && right.kind === "literal" && typeof right.value !== "string") {
      return op.between(this.names.slotOf(left.name), rangeOf(operator, Number(right.value)), ifTrue, ifFalse);
    }
    return this.compareValues(expr, this.value(left), this.value(right), ifTrue, ifFalse);
  }

  protected compareValues(
    { operator, left }: Kind<"comparison">,
    first: Fragment,
    second: Fragment,
    ifTrue: Instruction,
    ifFalse: Instruction,
  ): Instruction {
    const isEquality = operator === "==" || operator === "!=";
    const isPoint = this.typed.typeOf(left) === "point";
    const [low, high] = operator[0] === ">" ? [second, first] : [first, second];
    const operation = isEquality ? op.EQUAL : operator.length === 1 ? op.LESS : op.AT_MOST;
    const ifFirstHolds = isPoint ? op.test(op.EQUAL, low.at + 1, high.at + 1, ifTrue, ifFalse) : ifTrue;
    return first.before(second.before(op.test(operation, low.at, high.at, ifFirstHolds, ifFalse)));
  }

  protected value(expr: Expr, wanted?: ValueType): Fragment {
    const own = this.ownValue(expr);
    if (wanted !== "point" || this.typed.typeOf(expr) !== "entity") return own;
    const at = this.assembler.reserve(2);
    return { at, before: (next) => own.before(op.step(op.LOCATE, at, own.at, 0, next)) };
  }

  private ownValue(expr: Expr): Fragment {
    const { assembler } = this;
    switch (expr.kind) {
      case "literal":
        return { at: assembler.constant(expr.value), before: (next) => next };
      case "variable": {
        const width = widthOf(this.typed.typeOf(expr));
        const at = assembler.reserve(width);
        return { at, before: (next) => this.copy(op.LOAD, at, this.names.slotOf(expr.name), width, next) };
      }
      case "axis": {
        const { at, before } = this.value(expr.operand, "point");
        return { at: expr.axis === "x" ? at : at + 1, before };
      }
      case "negate": {
        const operand = this.value(expr.operand);
        const at = assembler.reserve(1);
        const zero = assembler.constant(0);
        return { at, before: (next) => operand.before(op.step(op.SUBTRACT, at, zero, operand.at, next)) };
      }
      case "arithmetic":
        return this.arithmetic(expr);
    }
    if (expr.kind === "call" && expr.name !== "in") return this.call(expr);
    const at = assembler.reserve(1);
    const becomes = (truth: boolean, next: Instruction) => op.step(op.MOVE, at, assembler.constant(truth), 0, next);
    return { at, before: (next) => this.logic(expr, becomes(true, next), becomes(false, next)) };
  }

  private copy(operation: number, to: number, from: number, width: number, next: Instruction): Instruction {
    const rest = width > 1 ? this.copy(operation, to + 1, from + 1, width - 1, next) : next;
    return op.step(operation, to, from, 0, rest);
  }

  /** On points it works axis by axis; a number stands for both axes. */
  private arithmetic(expr: Kind<"arithmetic">): Fragment {
    const { assembler } = this;
    const width = widthOf(this.typed.typeOf(expr));
    const at = assembler.reserve(width);
    const side = (part: Expr) => ({ ...this.value(part, "point"), step: this.typed.typeOf(part) === "number" ? 0 : 1 });
    const [left, right] = [side(expr.left), side(expr.right)];
    const before = (next: Instruction): Instruction => {
      let first = next;
      for (let axis = width - 1; axis >= 0; axis--) {
        const operation = ARITHMETIC[expr.operator];
        first = op.step(operation, at + axis, left.at + axis * left.step, right.at + axis * right.step, first);
        first.element = this.owner;
      }
      return left.before(right.before(first));
    };
    return { at, before };
  }

  private call({ name, args }: Kind<"call">): Fragment {
    const definition = this.names.functionCalled(name);
    let count = 0;
    const parts = args.map((arg, index) => {
      const type = definition.params[index] ?? "number";
      const offset = count;
      count += widthOf(type);
      return { fragment: this.value(arg, type), offset, width: widthOf(type) };
    });
    const at = this.assembler.reserve(Math.max(count, 2));
    const before = (next: Instruction): Instruction =>
      parts.reduceRight(
        (then, { fragment, offset, width }) =>
          fragment.before(this.copy(op.MOVE, at + offset, fragment.at, width, then)),
        op.step(op.CALL, at, count, this.assembler.functionNumber(definition), next),
      );
    return { at, before };
  }
}
