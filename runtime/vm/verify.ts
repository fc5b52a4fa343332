// A program from a file or a socket must not be able to reach outside its own memory or code.
import { isCollection, MOST_CAPACITY, rowOf } from "../../schemas/formats/shapes.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { LIMITS } from "../../schemas/problems/limits.ts";
import { FIXED_REGISTERS, FIXED_SLOTS, INSTRUCTION_SIZE, OPERANDS } from "../../schemas/program/instructions.ts";
import { LoadError, type Program, type ProgramParam } from "../../schemas/program/program.ts";

const isBelow = (number: unknown, end: number) =>
  Number.isInteger(number) && (number as number) >= 0 && (number as number) < end;

/** Throws what is wrong, as a clause. A part that is missing altogether throws too. */
function check(program: Program): void {
  const { slots, registers, code, tables, elements, variables, dimensions } = program;
  function need(holds: boolean, what: string): void {
    if (!holds) throw new RangeError(what);
  }
  const isAddress = (at: number, width = 1) =>
    at < 0 ? isBelow(-1 - at, registers - width + 1) : isBelow(at, slots - width + 1);
  const widthOf = (type: string) =>
    type === "timer" || type === "child" ? 1 : rowOf({ type: type as ValueType }, dimensions).width;
  const isSlot = (at: number, width?: number) => at >= 0 && isAddress(at, width);
  const isEntry = (entry: unknown) => isBelow(entry, code.length / INSTRUCTION_SIZE);
  const isParam = (param: ProgramParam | undefined): boolean => {
    if (typeof param !== "object" || param === null) return true;
    if (Array.isArray(param)) return param.every((row) => Object.values(row).every(isParam));
    if ("variable" in param) return isBelow(param.variable, variables.length);
    return isAddress(param.at, widthOf(param.type)) && isEntry(param.start ?? 0);
  };
  const limits: Record<string, number> = {
    i: 0x8000_0000,
    j: code.length / INSTRUCTION_SIZE,
    t: tables.length,
    e: elements.length,
    o: program.operations.length,
    f: program.functions.length,
    n: LIMITS.programCells,
  };

  need(isBelow(slots - FIXED_SLOTS, LIMITS.programCells), "its size");
  need(isBelow(registers - FIXED_REGISTERS, LIMITS.programCells), "its size");
  need(
    [...program.numbers, ...program.texts].every(([register]) => isBelow(register, registers)),
    "a constant",
  );
  need(
    program.texts.every(([, text]) => typeof text === "string"),
    "a text",
  );
  need(code.length % INSTRUCTION_SIZE === 0 && [program.tick, program.halt, ...tables.flat()].every(isEntry), "a jump");
  for (let at = 0; at < code.length; at += INSTRUCTION_SIZE) {
    const kinds = OPERANDS[code[at]!];
    const width = kinds?.includes("n") ? code[at + 1 + kinds.indexOf("n")] : 1;
    let isSound = kinds !== undefined && isEntry(code[at + 4]) && isEntry(code[at + 5]);
    for (let place = 0; isSound && place < kinds!.length; place++) {
      const [kind, operand] = [kinds![place]!, code[at + 1 + place]!];
      isSound = kind === "@" ? isAddress(operand, width) : isBelow(operand, limits[kind]!);
    }
    if (!isSound) need(false, `instruction ${at / INSTRUCTION_SIZE}`);
  }
  need(dimensions === 2 || dimensions === 3, "its dimensions");
  for (const [index, variable] of variables.entries()) {
    const { name, type, scope, slot, owner, initial, capacity = 1 } = variable;
    const row = rowOf(variable, dimensions);
    const isSound = typeof name === "string" && row.accepts(initial) && isBelow(owner, elements.length);
    const isElsewhere = isCollection(type) && (scope === "team" || scope === "world");
    need(
      isSound && isBelow(capacity - 1, MOST_CAPACITY) && (isElsewhere || isSlot(slot, row.width)),
      `variable ${index}`,
    );
  }
  need(elements.length > 1, "its root");
  for (const [index, element] of elements.entries()) {
    const { id, name, behaviour, parent, slot = 0, shift = 0, fields = [], params = {}, progress } = element;
    const { tick, halt, ready, holds, committed, repair, show } = element;
    const isSound =
      [id, name, behaviour].every((text) => typeof text === "string") &&
      isBelow(parent, Math.max(1, index)) &&
      isSlot(slot) &&
      (!element.token || typeof element.token.name === "string") &&
      Number.isInteger(shift) &&
      fields.every((field) => isSlot(field.slot, widthOf(field.type))) &&
      [tick, halt, ready, holds, committed, repair, show].every((entry) => isEntry(entry ?? 0)) &&
      isParam([params]) &&
      isParam(progress);
    if (!isSound) need(false, `element ${index}`);
  }
}

export function verify(program: Program): void {
  try {
    check(program);
  } catch (error) {
    const where = error instanceof RangeError ? `, at ${error.message}` : "";
    throw new LoadError(String(program?.name), undefined, `Its program is damaged${where}. Export it again.`);
  }
}
