import type { ValueType } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo } from "../core/program.ts";

// An instruction is five integers: its operation and four fields. Each names its successors, so `and`, `or` and a whole
// look-ahead are plain jumps with no stack. Registers hold constants and intermediate values; slots, an agent's own.
export const INSTRUCTION_SIZE = 5;

/** Successors that end a run. Code that only computes a value ends at TRUE. */
export const TRUE = -1;
export const FALSE = -2;

/** Code that chooses ends at this, less the index of a state or transition or the position of a child. */
export const CHOICE = -3;

/**
 * slot, first of two registers, if true, if false: whether the slot lies between them, both included. Any comparison of
 * a variable with a constant takes this one form, so the commonest code runs with no branch on its operation.
 */
export const BETWEEN = 0;
/** slot: goes on at the `scan` of the state whose index the slot holds. */
export const DESCEND = 1;
// register, register, if true, if false
export const LESS = 2;
export const AT_MOST = 3;
export const EQUAL = 4;
/** node, unused, if true, if false: the node's own `test`. */
export const ASK = 5;
/** probe, 1 or 0, unused, next. Only in code compiled for explaining. */
export const NOTE = 6;
// destination register, source, unused, next
export const LOAD = 7;
export const MOVE = 8;
/** The position of the entity in the source register. */
export const LOCATE = 9;
// destination register, register, register, next
export const ADD = 10;
export const SUBTRACT = 11;
export const MULTIPLY = 12;
export const DIVIDE = 13;
export const REMAINDER = 14;
/** first register, how many, function, next */
export const CALL = 15;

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
  probes: Probe[];
  instructions: Int32Array;
  /** Where DESCEND leads, by index. */
  scans: Int32Array;
  registers: Float64Array;
  functions: FunctionDefinition["apply"][];
  /** Whom to name when the division at an address is by zero. */
  owners: Map<number, ElementInfo>;
}
