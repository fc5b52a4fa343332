import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo } from "../core/program.ts";

// An instruction is five integers: its operation and four fields. Each names its successors, so `and`, `or` and a whole
// look-ahead are plain jumps with no stack. Registers hold constants and intermediate values; slots, an agent's own.
export const INSTRUCTION_SIZE = 5;

/** Successors that end a run. Code that only computes a value ends at TRUE. */
export const TRUE = -1;
export const FALSE = -2;

// slot, register, if true, if false. Most conditions are a variable against a number, so these save a load.
export const SLOT_LESS = 0;
export const SLOT_AT_MOST = 1;
export const SLOT_MORE = 2;
export const SLOT_AT_LEAST = 3;
export const SLOT_EQUAL = 4;
// register, register, if true, if false
export const LESS = 5;
export const AT_MOST = 6;
export const EQUAL = 7;
/** node, unused, if true, if false: the node's own `test`. */
export const ASK = 8;
// destination register, source, unused, next
export const LOAD = 9;
export const MOVE = 10;
/** The position of the entity in the source register. */
export const LOCATE = 11;
// destination register, register, register, next
export const ADD = 12;
export const SUBTRACT = 13;
export const MULTIPLY = 14;
export const DIVIDE = 15;
export const REMAINDER = 16;
/** first register, how many, function, next */
export const CALL = 17;

export interface Code {
  instructions: Int32Array;
  registers: Float64Array;
  functions: FunctionDefinition["apply"][];
  /** Whom to name when the division at an address is by zero. */
  owners: Map<number, ElementInfo>;
}
