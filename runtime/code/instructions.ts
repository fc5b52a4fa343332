import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo } from "../core/program.ts";

// An instruction is five integers: its operation and four fields. Each names its successors, so `and`, `or` and a whole
// look-ahead are plain jumps with no stack. Registers hold constants and intermediate values; slots, an agent's own.
export const INSTRUCTION_SIZE = 5;

/** Successors that end a run. Code that only computes a value ends at TRUE. */
export const TRUE = -1;
export const FALSE = -2;

/** Code that chooses among several ends at `FIRST_CHOICE - index`, or at FALSE for none. */
export const FIRST_CHOICE = -3;

/**
 * slot, first of two registers, if true, if false: whether the slot lies between them, both included. Any comparison of
 * a variable with a constant takes this one form, so the commonest code runs with no branch on its operation.
 */
export const BETWEEN = 0;
// register, register, if true, if false
export const LESS = 1;
export const AT_MOST = 2;
export const EQUAL = 3;
/** node, unused, if true, if false: the node's own `test`. */
export const ASK = 4;
// destination register, source, unused, next
export const LOAD = 5;
export const MOVE = 6;
/** The position of the entity in the source register. */
export const LOCATE = 7;
// destination register, register, register, next
export const ADD = 8;
export const SUBTRACT = 9;
export const MULTIPLY = 10;
export const DIVIDE = 11;
export const REMAINDER = 12;
/** first register, how many, function, next */
export const CALL = 13;

export interface Code {
  instructions: Int32Array;
  registers: Float64Array;
  functions: FunctionDefinition["apply"][];
  /** Whom to name when the division at an address is by zero. */
  owners: Map<number, ElementInfo>;
}
