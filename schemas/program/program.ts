// A behaviour after compiling, as plain data. docs/porting.md specifies it.
import type { LookAhead } from "../catalogue/specs.ts";
import type { Shape } from "../formats/shapes.ts";
import type { Value, ValueType } from "../formats/values.ts";
import type { Address } from "./instructions.ts";

export const PROGRAM_VERSION = 1;

/** JSON has no Infinity and no NaN, so those are written by name. */
export type JsonNumber = number | string;

/** Adding 0 turns -0 into 0, as JSON would. */
export const jsonNumber = (number: number): JsonNumber => (Number.isFinite(number) ? number + 0 : String(number));

/** Where a routine starts in `Program.code`, counted in instructions. */
export type Entry = number;

/** After the routine at `start` has run, if there is one, the value lies at `at`. */
export interface ProgramValue {
  type: ValueType;
  at: Address;
  start?: Entry;
}

/** `null` is unset, a text is a name or choice, and a list is a table's rows. */
export type ProgramParam = null | string | ProgramValue | { variable: number } | ProgramParams[];
export type ProgramParams = { [name: string]: ProgramParam };

/** A `timer` that a save lacks starts anew. A `child` holds a child's position, from 1, and is saved as that child's id. */
export type FieldType = ValueType | "timer" | "child";

/** Something that an element keeps for each agent. Saves know it by its name. */
export interface ProgramField {
  name: string;
  type: FieldType;
  slot: number;
  /** It has a meaning while its element is not active, too. */
  lasting?: boolean;
}

/** What an element is to its parent. A `chart` is the machine itself as a state, and is never active. */
export type Role = "child" | "background" | "do" | "action" | "state" | "history" | "transition" | "chart";

/** A node, state or transition. */
export interface ProgramElement {
  kind: "node" | "state" | "transition";
  id: string;
  name: string;
  behaviour: string;
  /** A node's type, or a state's form: `atomic`, `compound`, `parallel`, `final` or `history`. */
  type: string;
  /** An index in `elements`, or 0 for the root and its background. Outermost states and any-state transitions have their machine's node. */
  parent: number;
  role: Role;
  /** It is active while `slot` holds `mark`. Both are missing for what never outlasts a tick. A history has only `slot`. */
  slot?: number;
  mark?: number;
  /** Of a history: how far from its parent's descendants' slots their stored copy lies. */
  shift?: number;
  /** Several of its children can be active at once. */
  concurrent?: boolean;
  fields?: ProgramField[];
  /** Of a node that takes a place in a queue. */
  token?: { name: string; scope: "team" | "world" };
  /** Of a node that the runtime or the game supplies. */
  params?: ProgramParams;
  /** Of a child of such a node: the routines through which it is driven. */
  tick?: Entry;
  halt?: Entry;
  ready?: Entry;
  holds?: Entry;
  /** Of a node with children that is supplied: whether something committed runs under it. */
  committed?: Entry;
  /** Of a machine: starts whatever a restored save has left out. */
  repair?: Entry;
  progress?: ProgramValue;
  /** Reports its working, as facts. */
  show?: Entry;
}

export interface ProgramVariable extends Shape {
  name: string;
  unit?: string;
  scope: "agent" | "team" | "world" | "sense";
  initial: Value;
  /** A shared list or tally takes no slots. */
  slot: number;
  /** The subtree node whose variable it is, or 0 for one that the game can get and set. */
  owner: number;
  /** Of a sense, unless it is the game's own. */
  body?: string;
}

export interface Program {
  name: string;
  body?: string;
  /** How many numbers a point is. */
  dimensions: number;
  /** How many each agent has. */
  slots: number;
  registers: number;
  /** The registers that do not start as 0. */
  numbers: [register: number, value: JsonNumber][];
  texts: [register: number, text: string][];
  code: number[];
  tables: Entry[][];
  /** The names of what it asks of the runtime, and of the game. */
  operations: string[];
  functions: string[];
  /** How many numbers each operation gives, and then each function. A recorder notes that many. */
  resultWidths: number[];
  nodeTypes: { type: string; lookAhead?: LookAhead }[];
  tick: Entry;
  halt: Entry;
  /** The first is a blank, and the second the root. */
  elements: ProgramElement[];
  variables: ProgramVariable[];
}

/** A behaviour that cannot run. `sortie check` gives the line and column. */
export class LoadError extends Error {
  override readonly name = "LoadError";

  constructor(behaviour: string, id: string | undefined, reason: string) {
    super(`Behaviour "${behaviour}"${id === undefined ? "" : `, at "${id}"`}: ${reason}`);
  }
}
