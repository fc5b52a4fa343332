import {
  type Address,
  addressAfter,
  FIXED_REGISTERS,
  OP,
  registerAddress,
} from "../../schemas/program/instructions.ts";
import { Condition, type Numeric, Place, Value } from "./values.ts";

/** The operation of a label. It does nothing, and is gone from the finished program. */
export const JUMP = -1;

/** An instruction while the program is being written. */
export class Step {
  /** For a test, when it holds. */
  next: Step | undefined = undefined;
  otherwise: Step | undefined = undefined;
  /** The routine of a CALL, or where a TICK goes on while its node is running. */
  target: Step | undefined = undefined;
  /** Of a SWITCH. */
  cases: Step[] | undefined = undefined;
  /** How many of the instructions that lead to it are still to be seen, while the jumps are straightened. */
  arrivals = 0;
  /** Its place in the finished program. */
  number = -1;

  constructor(
    public operation: number,
    readonly a = 0,
    readonly b = 0,
    readonly c = 0,
  ) {}
}

export type Label = Step;

/** Writes instructions from top to bottom, with the control flow of an ordinary language. It knows no node. */
export class Code {
  registers = FIXED_REGISTERS;
  /** What registers start as, by address. */
  readonly numbers = new Map<Address, number>();
  readonly texts = new Map<Address, string>();
  /** The registers that only pass on an answer. A write to one is dropped if nothing reads it in the end. */
  readonly answers = new Set<Address>();
  readonly operations: string[] = [];
  readonly functions: string[] = [];
  /** For each of those. */
  readonly resultWidths = { operations: [] as number[], functions: [] as number[] };
  readonly entries: Label[] = [];
  private readonly constants = new Map<number | string, Address>();
  private readonly made = new Map<object, Map<string, unknown>>();
  private readonly unwritten: (() => void)[] = [];
  private readonly returns: Step[] = [];
  private last = this.label();

  label(): Label {
    return new Step(JUMP);
  }

  /** What comes next is reached both from above and from each jump to `label`. */
  place(label: Label): void {
    this.last.next = label;
    this.last = label;
  }

  goTo(label: Label): void {
    this.last.next = label;
    this.last = this.label();
  }

  emit(operation: number, a?: number, b?: number, c?: number): Step {
    const step = new Step(operation, a, b, c);
    this.place(step);
    return step;
  }

  test(operation: number, ifTrue: Label, ifFalse: Label, a?: number, b?: number, c?: number): Step {
    const step = this.emit(operation, a, b, c);
    step.otherwise = ifFalse;
    this.goTo(ifTrue);
    return step;
  }

  register(width = 1): Place {
    this.registers += width;
    return new Place(registerAddress(this.registers - width), width);
  }

  numberAt(number: number): Address {
    return this.constantAt(number, this.numbers);
  }

  textAt(text: string): Address {
    return this.constantAt(text, this.texts);
  }

  readonly isConstant = (at: Address): boolean => this.constants.get(this.numbers.get(at) ?? Number.NaN) === at;

  private constantAt<Constant extends number | string>(constant: Constant, starts: Map<Address, Constant>): Address {
    let at = this.constants.get(constant);
    if (at === undefined) {
      at = this.register().at;
      this.constants.set(constant, at);
      starts.set(at, constant);
    }
    return at;
  }

  /** Constants in registers side by side, for `item` to choose from. */
  table(numbers: readonly number[]): Place {
    const table = this.register(numbers.length);
    for (const [index, number] of numbers.entries()) this.numbers.set(addressAfter(table.at, index), number);
    return table;
  }

  /** The register that lies `index` after the first of `registers`. */
  item(registers: Place, index: Value): Value {
    return new Value((_code, into = this.register().at) => {
      this.emit(OP.LOAD, into, registers.at, index.load(this));
      return into;
    });
  }

  setItem(registers: Place, index: Value, value: Numeric): void {
    this.emit(OP.STORE, Value.of(value).load(this), registers.at, index.load(this));
  }

  set(place: Place, value: Numeric): void {
    const { width } = place;
    const from = Value.of(value).load(this, width === 1 ? place.at : undefined);
    if (from !== place.at) this.emit(width === 1 ? OP.MOVE : OP.COPY, place.at, from, width === 1 ? 0 : width);
  }

  /** Works a value out now, so that it can be used many times. */
  keep(value: Numeric): Place {
    const kept = this.register(Value.of(value).width);
    this.set(kept, value);
    return kept;
  }

  /** A test that uses a value more than once, and works it out only once. */
  withKept(value: Value, test: (kept: Value) => Condition): Condition {
    return value.isLiteral ? test(value) : Condition.after(() => test(this.keep(value)));
  }

  /** Puts values side by side in registers. The first `overwritten` of those are about to take a result. */
  gather(values: readonly Value[], overwritten: number): Address {
    const width = values.reduce((sum, value) => sum + value.width, 0);
    const block = this.register(Math.max(1, width, overwritten));
    let offset = 0;
    for (const value of values) {
      const place = block.part(offset, value.width);
      if (value.constant !== undefined && offset >= overwritten) this.numbers.set(place.at, value.constant);
      else this.set(place, value);
      offset += value.width;
    }
    return block.at;
  }

  /** The result of one of the runtime's operations, such as "sqrt". */
  apply(name: string, args: readonly Numeric[], width = 1): Value {
    return this.callOut(OP.APPLY, this.operations, name, args.map(Value.of), width, width);
  }

  /** Carries out an operation that has no result, such as "send". */
  do(name: string, ...args: Numeric[]): void {
    this.apply(name, args, 0).load(this);
  }

  /** The result of one of the game's functions, which is free to overwrite all its arguments. */
  query(name: string, args: readonly Value[], width: number): Value {
    const count = args.reduce((sum, arg) => sum + arg.width, 0);
    return this.callOut(OP.QUERY, this.functions, name, args, width, Math.max(count, 3));
  }

  private callOut(op: number, names: string[], name: string, args: readonly Value[], width: number, room: number) {
    return new Value(() => {
      const at = this.gather(args, room);
      const count = args.reduce((sum, arg) => sum + arg.width, 0);
      const number = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
      const widths = this.resultWidths[op === OP.APPLY ? "operations" : "functions"];
      widths[number] = Math.max(widths[number] ?? 0, width);
      this.emit(op, at, count, number);
      return at;
    }, width);
  }

  if(condition: Condition, then: () => void, otherwise?: () => void): void {
    if (condition.constant !== undefined) {
      (condition.constant ? then : otherwise)?.();
      return;
    }
    const [ifTrue, ifFalse, end] = [this.label(), this.label(), this.label()];
    condition.branch(this, ifTrue, ifFalse);
    this.place(ifTrue);
    then();
    this.goTo(end);
    this.place(ifFalse);
    otherwise?.();
    this.place(end);
  }

  /** Writes a case for each item, taken when `value` is that item's number. With no such case it does nothing. */
  switch<Item>(value: Value, items: readonly Item[], numberOf: (item: Item) => number, write: (item: Item) => void) {
    if (items.length < 2) {
      for (const item of items) this.if(value.is(numberOf(item)), () => write(item));
      return;
    }
    const first = items.reduce((least, item) => Math.min(least, numberOf(item)), Infinity);
    const [cases, end] = [[] as Label[], this.label()];
    const step = this.test(OP.SWITCH, end, end, value.load(this), first);
    for (const item of items) {
      cases[numberOf(item) - first] = this.label();
      this.place(cases[numberOf(item) - first]!);
      write(item);
      this.goTo(end);
    }
    step.cases = Array.from(cases, (label) => label ?? end);
    this.place(end);
  }

  /** Repeats `write` until it calls `leave`. */
  loop(write: (leave: () => void) => void): void {
    const [start, end] = [this.label(), this.label()];
    this.place(start);
    write(() => this.goTo(end));
    this.goTo(start);
    this.place(end);
  }

  /** Runs `write` with 0, 1, 2… for as long as that is under `count`. */
  count(count: Numeric, write: (index: Place, leave: () => void) => void): void {
    const index = this.keep(0);
    this.loop((leave) => {
      this.if(index.isUnder(count).not, leave);
      write(index, leave);
      this.set(index, index.plus(1));
    });
  }

  /** The way out of a routine that gives `result` to the runtime. */
  returnLabel(result = 0): Label {
    this.returns[result] ??= new Step(OP.RETURN, result);
    return this.returns[result];
  }

  return(result = 0): void {
    this.goTo(this.returnLabel(result));
  }

  /** What `make` gave the first time that it was asked for under this owner and name. */
  once<Made>(owner: object, name: string, make: () => Made): Made {
    const made = this.made.get(owner) ?? new Map<string, unknown>();
    this.made.set(owner, made);
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as Made;
  }

  /** A routine of its own, which `finish` writes. */
  routine(write: () => void): Label {
    const start = this.label();
    this.entries.push(start);
    this.unwritten.push(() => {
      this.last = start;
      write();
      this.return();
    });
    return start;
  }

  /** Calls a routine, which is written once however many places call it. */
  call(owner: object, name: string, write: () => void): void {
    this.emit(OP.CALL).target = this.once(owner, name, () => this.routine(write));
  }

  finish(): void {
    for (const write of this.unwritten) write();
  }
}
