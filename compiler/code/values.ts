// Values and conditions are descriptions. Making one emits nothing: its code is written wherever it is used, each time.
import { type Address, addressAfter, OP } from "../../schemas/program/instructions.ts";
import type { Code, Label } from "./code.ts";

export type Numeric = Value | number;

const FOLDS: Record<number, (a: number, b: number) => number> = {
  [OP.ADD]: (a, b) => a + b,
  [OP.SUBTRACT]: (a, b) => a - b,
  [OP.MULTIPLY]: (a, b) => a * b,
  [OP.DIVIDE]: (a, b) => a / b,
  [OP.REMAINDER]: (a, b) => a % b,
  [OP.MIN]: Math.min,
  [OP.MAX]: Math.max,
};

/** The nearest double above `value`, or with -1 below it. */
function neighbour(value: number, direction: 1 | -1): number {
  if (value === 0) return direction * Number.MIN_VALUE;
  const bits = new BigInt64Array(Float64Array.of(value).buffer).map(
    (all) => all + BigInt(direction * Math.sign(value) || 0),
  );
  return new Float64Array(bits.buffer)[0]!;
}

export class Value {
  constructor(
    /** Emits the code that works it out, and gives where it then lies. It may use `into` for that. */
    readonly load: (code: Code, into?: Address) => Address,
    /** How many numbers it is. */
    readonly width = 1,
    /** Its number, if that is known while compiling. */
    readonly constant?: number,
    /** It lies in registers from the start, so loading it emits nothing. */
    readonly isLiteral = constant !== undefined,
  ) {}

  static of(value: Numeric): Value {
    return typeof value === "number" ? new Value((code) => code.numberAt(value), 1, value) : value;
  }

  static text(text: string): Value {
    return new Value((code) => code.textAt(text), 1, undefined, true);
  }

  /** Several numbers side by side, such as a point. */
  static joined(parts: readonly Numeric[]): Value {
    const values = parts.map(Value.of);
    const width = values.reduce((sum, value) => sum + value.width, 0);
    const isLiteral = values.every(({ constant }) => constant !== undefined);
    return new Value((code) => code.gather(values, 0), width, undefined, isLiteral);
  }

  part(index: number): Value {
    return new Value((code) => addressAfter(this.load(code), index));
  }

  /** `operation` is one of the arithmetic instructions. */
  combine(operation: number, other: Numeric): Value {
    const right = Value.of(other);
    if (this.constant !== undefined && right.constant !== undefined)
      return Value.of(FOLDS[operation]!(this.constant, right.constant));
    return new Value((code, into = code.register().at) => {
      code.emit(operation, into, this.load(code), right.load(code));
      return into;
    });
  }

  plus(other: Numeric): Value {
    return this.combine(OP.ADD, other);
  }

  minus(other: Numeric): Value {
    return this.combine(OP.SUBTRACT, other);
  }

  times(other: Numeric): Value {
    return this.combine(OP.MULTIPLY, other);
  }

  over(other: Numeric): Value {
    return this.combine(OP.DIVIDE, other);
  }

  min(other: Numeric): Value {
    return this.combine(OP.MIN, other);
  }

  max(other: Numeric): Value {
    return this.combine(OP.MAX, other);
  }

  /** 0 in place of NaN. */
  get orZero(): Value {
    return new Value((code, into) => {
      const value = code.keep(this);
      return value.isNumber.choose(value, 0).load(code, into);
    });
  }

  /** Both ends are included. Any comparison with a constant takes this one form. */
  isBetween(lowest: number, highest: number): Condition {
    if (this.constant !== undefined) return Condition.of(this.constant >= lowest && this.constant <= highest);
    return new Condition((code, ifTrue, ifFalse) =>
      code.test(OP.RANGE, ifTrue, ifFalse, this.load(code), code.numberAt(lowest), code.numberAt(highest)),
    );
  }

  /** `operation` is one of the instructions that test two addresses. */
  compare(operation: number, other: Numeric): Condition {
    return new Condition((code, ifTrue, ifFalse) =>
      code.test(operation, ifTrue, ifFalse, this.load(code), Value.of(other).load(code)),
    );
  }

  get isNumber(): Condition {
    return this.isBetween(-Infinity, Infinity);
  }

  get isTrue(): Condition {
    return this.is(0).not;
  }

  is(other: Numeric): Condition {
    const { constant } = Value.of(other);
    return constant === undefined ? this.compare(OP.EQUAL, other) : this.isBetween(constant, constant);
  }

  isUnder(other: Numeric): Condition {
    const { constant } = Value.of(other);
    return constant === undefined ? this.compare(OP.LESS, other) : this.isBetween(-Infinity, neighbour(constant, -1));
  }

  isAtMost(other: Numeric): Condition {
    const { constant } = Value.of(other);
    return constant === undefined ? this.compare(OP.AT_MOST, other) : this.isBetween(-Infinity, constant);
  }

  isOver(other: Numeric): Condition {
    const { constant } = Value.of(other);
    return constant === undefined ? this.reversed(OP.LESS, other) : this.isBetween(neighbour(constant, 1), Infinity);
  }

  isAtLeast(other: Numeric): Condition {
    const { constant } = Value.of(other);
    return constant === undefined ? this.reversed(OP.AT_MOST, other) : this.isBetween(constant, Infinity);
  }

  /** The left side is still worked out first. */
  private reversed(operation: number, other: Numeric): Condition {
    return new Condition((code, ifTrue, ifFalse) => {
      const left = this.load(code);
      code.test(operation, ifTrue, ifFalse, Value.of(other).load(code), left);
    });
  }
}

/** A slot or register: a value that can be set. A slot gets its address when the behaviour is laid out. */
export class Place extends Value {
  constructor(
    private address: Address | (() => Address) = 0,
    width = 1,
  ) {
    super(() => this.at, width);
  }

  get at(): Address {
    return typeof this.address === "number" ? this.address : this.address();
  }

  set at(address: Address) {
    this.address = address;
  }

  override part(index: number, width = 1): Place {
    return new Place(() => addressAfter(this.at, index), width);
  }
}

export class Condition {
  constructor(
    /** Emits code that goes on at one label or the other. */
    readonly branch: (code: Code, ifTrue: Label, ifFalse: Label) => void,
    /** Its answer, if that is known while compiling. */
    readonly constant?: boolean,
  ) {}

  static of(truth: boolean): Condition {
    return new Condition((code, ifTrue, ifFalse) => code.goTo(truth ? ifTrue : ifFalse), truth);
  }

  /** Tests them in order, and stops at the first that is false. */
  static all(parts: readonly Condition[]): Condition {
    const open = parts.filter(({ constant }) => constant !== true);
    if (open.length < 2 || open[0]!.constant === false) return open[0] ?? Condition.of(true);
    return new Condition((code, ifTrue, ifFalse) => {
      for (const part of open) {
        const next = code.label();
        part.branch(code, next, ifFalse);
        code.place(next);
      }
      code.goTo(ifTrue);
    });
  }

  static any(parts: readonly Condition[]): Condition {
    return Condition.all(parts.map((part) => part.not)).not;
  }

  /** For a test that needs some steps first. `write` emits those, and gives what is then to be tested. */
  static after(write: () => Condition): Condition {
    return new Condition((code, ifTrue, ifFalse) => write().branch(code, ifTrue, ifFalse));
  }

  get not(): Condition {
    if (this.constant !== undefined) return Condition.of(!this.constant);
    return new Condition((code, ifTrue, ifFalse) => this.branch(code, ifFalse, ifTrue));
  }

  and(other: Condition): Condition {
    return Condition.all([this, other]);
  }

  or(other: Condition): Condition {
    return Condition.any([this, other]);
  }

  /** Only the chosen side is worked out. */
  choose(ifTrue: Numeric, ifFalse: Numeric): Value {
    if (this.constant !== undefined) return Value.of(this.constant ? ifTrue : ifFalse);
    const { width } = Value.of(ifTrue);
    return new Value((code, into = code.register(width).at) => {
      const result = new Place(into, width);
      code.if(
        this,
        () => code.set(result, ifTrue),
        () => code.set(result, ifFalse),
      );
      return into;
    }, width);
  }

  /** 1 or 0. */
  get asNumber(): Value {
    return this.choose(1, 0);
  }
}
