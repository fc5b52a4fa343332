import type { Interpreter } from "../core/interpreter.ts";
import {
  ADD,
  ASK,
  AT_MOST,
  BETWEEN,
  CALL,
  DESCEND,
  EQUAL,
  LESS,
  LOAD,
  LOCATE,
  MOVE,
  MULTIPLY,
  NOTE,
  REMAINDER,
  SUBTRACT,
  TRUE,
} from "./instructions.ts";

/**
 * Runs code from `start` for the agent being ticked, and gives the address at which it ends, or meets `stop`.
 * Values stay in registers: a returned double would be boxed. `| 0` spares each sum its overflow check.
 */
export function execute(run: Interpreter, start: number, stop = TRUE): number {
  const { instructions, registers, memory, base } = run;
  let address = start;
  while (address >= 0 && address !== stop) {
    const operation = instructions[address];
    if (operation === BETWEEN) {
      const value = memory[(base + instructions[(address + 1) | 0]!) | 0]!;
      const range = instructions[(address + 2) | 0]!;
      const isBetween = value >= registers[range]! && value <= registers[(range + 1) | 0]!;
      address = isBetween ? instructions[(address + 3) | 0]! : instructions[(address + 4) | 0]!;
    } else if (operation === DESCEND) address = run.scans[memory[(base + instructions[(address + 1) | 0]!) | 0]! | 0]!;
    else address = executeOther(run, address);
  }
  return address;
}

export function holds(run: Interpreter, start: number): boolean {
  return execute(run, start) === TRUE;
}

/** Apart, so that `execute` stays small enough to be inlined. Gives the next address. */
function executeOther(run: Interpreter, address: number): number {
  const { instructions, registers } = run;
  const operation = instructions[address];
  const a = instructions[address + 1]!;
  const b = instructions[address + 2]!;
  const c = instructions[address + 3]!;
  const d = instructions[address + 4]!;
  switch (operation) {
    case LESS:
      return registers[a]! < registers[b]! ? c : d;
    case AT_MOST:
      return registers[a]! <= registers[b]! ? c : d;
    case EQUAL:
      return registers[a] === registers[b] ? c : d;
    case ASK:
      return run.ask(a) ? c : d;
    case NOTE:
      run.note(a, b === 1);
      return d;
    case LOAD:
      registers[a] = run.memory[run.base + b]!;
      return d;
    case MOVE:
      registers[a] = registers[b]!;
      return d;
    case LOCATE:
      run.locate(b, a);
      return d;
    case ADD:
      registers[a] = registers[b]! + registers[c]!;
      return d;
    case SUBTRACT:
      registers[a] = registers[b]! - registers[c]!;
      return d;
    case MULTIPLY:
      registers[a] = registers[b]! * registers[c]!;
      return d;
    case CALL:
      run.program.code.functions[c]!(registers, a, b, run);
      return d;
  }
  if (registers[c] === 0) {
    registers[a] = 0;
    run.report("warning", run.program.code.owners.get(address), "Division by zero gives 0.");
  } else registers[a] = operation === REMAINDER ? registers[b]! % registers[c]! : registers[b]! / registers[c]!;
  return d;
}
