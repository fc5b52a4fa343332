// The virtual machine's instruction set. docs/porting.md says what each one does.

/** An instruction is six integers: its operation, the operands `a`, `b` and `c`, and its two successors. */
export const INSTRUCTION_SIZE = 6;

export const OP = {
  RANGE: 0,
  SWITCH: 1,
  TICK: 2,
  RETURN: 3,
  MOVE: 4,
  CALL: 5,
  LESS: 6,
  AT_MOST: 7,
  EQUAL: 8,
  PASSED: 9,
  HEARS: 10,
  ADD: 11,
  SUBTRACT: 12,
  MULTIPLY: 13,
  DIVIDE: 14,
  REMAINDER: 15,
  MIN: 16,
  MAX: 17,
  COPY: 18,
  LOAD: 19,
  STORE: 20,
  EVENT: 21,
  APPLY: 22,
  QUERY: 23,
  ENTER: 24,
  EXIT: 25,
  ASK: 26,
  TRACE: 27,
  FACT: 28,
} as const;
export type Op = typeof OP;

/**
 * What `a`, `b` and `c` are, one letter each, by operation:
 * `@` an address, `n` a count of addresses that start at each `@`, `i` a plain integer, `j` an instruction, `t` a jump table,
 * `e` an element, `o` an operation, `f` a function of the game's.
 */
export const OPERANDS: readonly string[] = [
  ...["@@@", "@it", "eij", "i", "@@", "iij"],
  ...["@@", "@@", "@@", "@@", "@@"],
  ...["@@@", "@@@", "@@@", "@@@", "@@@", "@@@", "@@@"],
  ...["@@n", "@@@", "@@@", "@@i", "@no", "@nf"],
  ...["e", "ei", "e", "ei", "@i"],
];

/** From 0 up, a slot of the agent that is running. Below 0, a register, which all agents of a program share. */
export type Address = number;

export const registerAddress = (register: number): Address => -1 - register;
export const addressAfter = (address: Address, steps: number): Address =>
  address < 0 ? address - steps : address + steps;

// The slots that every agent starts with.
export const CLOCK = 0;
export const RANDOM = 1;
export const FIXED_SLOTS = 2;

// The registers that the runtime fills.
export const DT = 0;
/** Another number in each tick of each agent. */
export const TICK_NUMBER = 1;
export const EVENT_COUNT = 2;
/** 1 once the running agent has been removed or reset from inside its own tick. */
export const IS_LEAVING = 3;
/** 1 while someone wants the facts that take extra work to find, and 2 while the agent is only recorded. */
export const IS_EXPLAINING = 4;
export const FIXED_REGISTERS = 5;

/** The fields of an event, in the order in which they lie. */
export const EVENT = { name: 0, sender: 1, subject: 2, amount: 3, text: 4, place: 5 } as const;
export const EVENT_SIZE = 8;

/** Whom the operation "send" sends to, by its place in this list. */
export const AUDIENCES = ["self", "team", "everyone", "target"] as const;

/** How a node answers or ends. An instruction gives one by its place in this list. */
export const OUTCOMES = ["running", "success", "failure", "halted"] as const;
export type Status = "running" | "success" | "failure";
export type Outcome = "success" | "failure" | "halted";

/** The `b` of a TRACE. A node's exit is its outcome's number instead. */
export const TRACED = { enter: 0, leave: 4, take: 5 } as const;

// A node's slot holds its mark while it runs. Under a parent that keeps results, it holds one of these afterwards.
export const SUCCEEDED = -1;
export const FAILED = -2;

/** Sums of `dt` are inexact, so a duration counts as passed this much early. */
export const TIME_TOLERANCE = 1e-6;

/** Each coordinate of an entity or place that is not there, so that it is far from everything. */
export const NOWHERE = 1e9;
