import type { Interpreter } from "../core/interpreter.ts";
import type { CompiledState } from "../machine/model.ts";
import {
  ADD,
  ASK,
  AT_MOST,
  BETWEEN,
  CALL,
  DESCEND,
  END,
  EQUAL,
  type Instruction,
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
 * Runs code from `start` for the agent being ticked, and gives the instruction at which it ends, or meets `stop`.
 * Values stay in registers: a returned double would be boxed. `| 0` spares each sum its overflow check.
 */
export function execute(run: Interpreter, start: Instruction, stop?: Instruction): Instruction {
  const { memory, base } = run;
  let at = start;
  while (at !== stop) {
    const { operation } = at;
    if (operation === BETWEEN) {
      const value = memory[(base + at.a) | 0]!;
      // One branch rather than two, since the processor often guesses it wrong.
      at = +(value >= at.lowest) & +(value <= at.highest) ? at.next : at.otherwise;
    } else if (operation === END) break;
    else if (operation === DESCEND) at = (run.elements[memory[(base + at.a) | 0]! | 0] as CompiledState).scan;
    else at = executeOther(run, at);
  }
  return at;
}

export function holds(run: Interpreter, start: Instruction): boolean {
  return execute(run, start) === TRUE;
}

/** Apart, so that `execute` stays small enough to be inlined. Gives the next instruction. */
function executeOther(run: Interpreter, { operation, a, b, c, next, otherwise, element }: Instruction): Instruction {
  const { registers } = run;
  switch (operation) {
    case LESS:
      return registers[a]! < registers[b]! ? next : otherwise;
    case AT_MOST:
      return registers[a]! <= registers[b]! ? next : otherwise;
    case EQUAL:
      return registers[a] === registers[b] ? next : otherwise;
    case ASK:
      return run.ask(a) ? next : otherwise;
    case NOTE:
      run.note(a, b === 1);
      return next;
    case LOAD:
      registers[a] = run.memory[run.base + b]!;
      return next;
    case MOVE:
      registers[a] = registers[b]!;
      return next;
    case LOCATE:
      run.locate(b, a);
      return next;
    case ADD:
      registers[a] = registers[b]! + registers[c]!;
      return next;
    case SUBTRACT:
      registers[a] = registers[b]! - registers[c]!;
      return next;
    case MULTIPLY:
      registers[a] = registers[b]! * registers[c]!;
      return next;
    case CALL:
      run.program.code.functions[c]!(registers, a, b, run);
      return next;
  }
  if (registers[c] === 0) {
    registers[a] = 0;
    run.report("warning", element, "Division by zero gives 0.");
  } else registers[a] = operation === REMAINDER ? registers[b]! % registers[c]! : registers[b]! / registers[c]!;
  return next;
}
