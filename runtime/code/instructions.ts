import type { Point, ValueType } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo } from "../core/program.ts";

// Each instruction names its successors, so `and`, `or` and a whole look-ahead are plain jumps with no stack. They are
// objects, since every read of a typed array costs a bounds check. Registers hold constants and intermediate values;
// slots, an agent's own. Each operation below lists what `a`, `b` and `c` mean to it.

/**
 * slot, lowest, highest: whether the slot lies between them, both included. Any comparison of a variable with a constant
 * takes this one form, so the commonest code runs with no branch on its operation.
 */
export const BETWEEN = 0;
/** Code that chooses a child ends with its position in `a`; a state or transition, with that as the `element`. */
export const END = 1;
/** slot: goes on at the `scan` of the state whose index the slot holds. */
export const DESCEND = 2;
// register, register
export const LESS = 3;
export const AT_MOST = 4;
export const EQUAL = 5;
/** node: its own `test`. */
export const ASK = 6;
/** probe, 1 or 0. Only in code compiled for explaining. */
export const NOTE = 7;
// destination register, source
export const LOAD = 8;
export const MOVE = 9;
/** The position of the entity in the source register. */
export const LOCATE = 10;
// destination register, register, register
export const ADD = 11;
export const SUBTRACT = 12;
export const MULTIPLY = 13;
export const DIVIDE = 14;
export const REMAINDER = 15;
/** first register, how many, function */
export const CALL = 16;

export class Instruction {
  lowest = Infinity;
  highest = Infinity;
  /** What an END chose, or whom to name when a division is by zero. */
  element: ElementInfo | undefined = undefined;
  /** For a test, when it holds. */
  readonly next: Instruction;
  readonly otherwise: Instruction;

  constructor(
    readonly operation: number,
    public a: number,
    readonly b = 0,
    readonly c = 0,
    next?: Instruction,
    otherwise?: Instruction,
  ) {
    // Never undefined, so that V8 knows what these hold.
    this.next = next ?? this;
    this.otherwise = otherwise ?? this;
  }
}

export function step(operation: number, a: number, b: number, c: number, next: Instruction): Instruction {
  return new Instruction(operation, a, b, c, next);
}

export function test(operation: number, a: number, b: number, ifTrue: Instruction, ifFalse: Instruction): Instruction {
  return new Instruction(operation, a, b, 0, ifTrue, ifFalse);
}

export function between(
  slot: number,
  [lowest, highest]: Point,
  ifTrue: Instruction,
  ifFalse: Instruction,
): Instruction {
  return Object.assign(test(BETWEEN, slot, 0, ifTrue, ifFalse), { lowest, highest });
}

export function end(position: number, element?: ElementInfo): Instruction {
  return Object.assign(new Instruction(END, position), { element });
}

/** Code that only computes a value ends at TRUE. */
export const TRUE = end(0);
export const FALSE = end(0);

/** A side of a comparison: its text, and the register that holds its value. */
export interface Side {
  text: string;
  at: number;
  isLiteral: boolean;
}

/** What a NOTE tells of: the start or the answer of a whole condition, or the answer of one test within it. */
export type Probe =
  | { kind: "start" | "answer"; owner: ElementInfo }
  | {
      kind: "test";
      text: string;
      isNegated: boolean;
      comparison?: { left: Side; operator: string; right: Side; type: ValueType; unit: string | undefined };
    };

export interface Code {
  /** What each NOTE tells of. */
  probes: Probe[];
  registers: Float64Array;
  functions: FunctionDefinition["apply"][];
}
