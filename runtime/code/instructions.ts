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
// destination register, source, unused, next
export const LOAD = 6;
export const MOVE = 7;
/** The position of the entity in the source register. */
export const LOCATE = 8;
// destination register, register, register, next
export const ADD = 9;
export const SUBTRACT = 10;
export const MULTIPLY = 11;
export const DIVIDE = 12;
export const REMAINDER = 13;
/** first register, how many, function, next */
export const CALL = 14;

export interface Code {
  instructions: Int32Array;
  /** Where DESCEND leads, by index. */
  scans: Int32Array;
  registers: Float64Array;
  functions: FunctionDefinition["apply"][];
  /** Whom to name when the division at an address is by zero. */
  owners: Map<number, ElementInfo>;
}
