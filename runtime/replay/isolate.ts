// Makes a program run with no game round it, and come to an end whatever a damaged file has made of it.
import { isCollection, rowOf } from "../../schemas/formats/shapes.ts";
import { DT, INSTRUCTION_SIZE, OP, OPERANDS, registerAddress } from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { NodeDefinition } from "../agents/definition.ts";
import type { Library } from "../agents/library.ts";
import { LoadedProgram } from "../agents/loaded-program.ts";
import { verify } from "../vm/verify.ts";

/** Every runtime has it. It stands in for all of a program's operations until the runner puts its own in their place. */
const ANY_OPERATION = "abs";

/** Has each jump backwards, and each call, pass through an APPLY of the operation `counter`. No endless run can avoid one. */
function withLapsCounted(program: Program, counter: number): Pick<Program, "code" | "tables"> {
  const code = [...program.code];
  const counted = (to: number) => code.push(OP.APPLY, registerAddress(DT), 0, counter, to, 0) / INSTRUCTION_SIZE - 1;
  const tables: number[][] = [];
  for (let at = 0; at < program.code.length; at += INSTRUCTION_SIZE) {
    const operation = code[at]!;
    const forwards = (to: number) => (to > at / INSTRUCTION_SIZE ? to : counted(to));
    const third = OPERANDS[operation]![2];
    if (third === "j") code[at + 3] = operation === OP.CALL ? counted(code[at + 3]!) : forwards(code[at + 3]!);
    if (third === "t") code[at + 3] = tables.push(program.tables[code[at + 3]!]!.map(forwards)) - 1;
    code[at + 4] = forwards(code[at + 4]!);
    code[at + 5] = forwards(code[at + 5]!);
  }
  return { code, tables };
}

/** A library that has whatever it is asked for. None of it is ever called. */
function standInsFor({ nodeTypes, dimensions }: Program): Library {
  const idle = () => {};
  const nodes = nodeTypes.map(
    ({ type, lookAhead }) =>
      [type, { type, lookAhead, params: {}, enter: idle, exit: idle } as unknown as NodeDefinition] as const,
  );
  const anything = { get: () => ({ apply: idle }) } as never;
  return { nodes: new Map(nodes), bodies: anything, functions: anything, senses: anything, dimensions };
}

/**
 * Its shared variables become the agent's own, with the shared lists from `slots` on, so that an agent's slots are its
 * numbers as a recording has them. It gains one operation, the last, which counts laps. Throws a LoadError if it is damaged.
 */
export function isolate(program: Program, slots: number): LoadedProgram {
  verify(program);
  let size = slots;
  const variables = program.variables.map(({ body: _body, ...variable }) => {
    if (variable.scope !== "team" && variable.scope !== "world") return variable;
    const slot = isCollection(variable.type) ? size : variable.slot;
    if (isCollection(variable.type)) size += rowOf(variable, program.dimensions).width;
    return { ...variable, scope: "agent" as const, slot };
  });
  const operations = [...program.operations, "lap"].map(() => ANY_OPERATION);
  const isolated = {
    ...program,
    ...withLapsCounted(program, operations.length - 1),
    slots: size,
    variables,
    operations,
  };
  return new LoadedProgram(isolated, standInsFor(program), () => -1);
}
