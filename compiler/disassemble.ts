// A program as text, with ids beside its instructions, for whoever has to debug one.
import { INSTRUCTION_SIZE, OP, OPERANDS, OUTCOMES, TRACED } from "../schemas/program/instructions.ts";
import type { Program } from "../schemas/program/program.ts";

const OPERATION_NAMES = Object.keys(OP);
const FIXED_REGISTERS = ["dt", "tick", "events", "leaving", "explaining"];
const ROUTINES = ["tick", "halt", "ready", "holds", "committed", "repair", "show"] as const;
const TRACE_WORDS: Record<number, string> = {
  ...OUTCOMES,
  [TRACED.enter]: "enter",
  [TRACED.leave]: "leave",
  [TRACED.take]: "take",
};
const TESTS: readonly number[] = [
  OP.RANGE,
  OP.SWITCH,
  OP.TICK,
  OP.LESS,
  OP.AT_MOST,
  OP.EQUAL,
  OP.PASSED,
  OP.HEARS,
  OP.ENTER,
  OP.ASK,
];

/** What each slot holds. Branches that never run together share slots, so one may have several uses. */
function slotUses({ slots, variables, elements }: Program): string[][] {
  const uses = Array.from({ length: slots }, (): string[] => []);
  uses[0]?.push("clock");
  uses[1]?.push("random");
  for (const { name, slot } of variables) uses[slot]?.push(name);
  for (const { id, slot, mark, fields = [] } of elements) {
    if (slot !== undefined) uses[slot]?.push(mark === undefined ? `${id} stored` : `${mark} in ${id}`);
    for (const field of fields) uses[field.slot]?.push(`${id} ${field.name}`);
  }
  return uses;
}

function routineNames({ tick, halt, elements }: Program): Map<number, string[]> {
  const names = new Map<number, string[]>();
  const add = (entry: number | undefined, name: string) => {
    if (entry !== undefined) names.set(entry, [...(names.get(entry) ?? []), name]);
  };
  add(tick, "tick");
  add(halt, "halt");
  for (const element of elements) {
    for (const routine of ROUTINES) add(element[routine], `${routine} ${element.id}`);
    add(element.progress?.start, `progress ${element.id}`);
  }
  return names;
}

export function disassemble(program: Program): string {
  const { code, tables, elements, variables, operations, functions } = program;
  const constants = new Map<number, string>([
    ...FIXED_REGISTERS.entries(),
    ...program.numbers.map(([register, number]) => [register, String(number)] as const),
    ...program.texts.map(([register, text]) => [register, JSON.stringify(text)] as const),
  ]);
  const slotName = (slot: number) =>
    variables.find((each) => each.slot === slot)?.name ?? (slot ? `s${slot}` : "clock");
  const operand: Record<string, (value: number) => string | undefined> = {
    "@": (at) => (at >= 0 ? slotName(at) : (constants.get(-1 - at) ?? `r${-1 - at}`)),
    j: (entry) => `→${entry}`,
    t: (table) => `→[${tables[table]}]`,
    e: (index) => elements[index]?.id,
    o: (index) => operations[index],
    f: (index) => functions[index],
  };
  const routines = routineNames(program);
  const lines = slotUses(program).map((uses, slot) => `s${slot}: ${uses.join(", ")}`.trimEnd());
  for (let number = 0; number * INSTRUCTION_SIZE < code.length; number++) {
    const [op = 0, a = 0, b = 0, c = 0, next, otherwise] = code.slice(
      number * INSTRUCTION_SIZE,
      (number + 1) * INSTRUCTION_SIZE,
    );
    const words = [...OPERANDS[op]!].map((kind, place) => operand[kind]?.([a, b, c][place]!) ?? [a, b, c][place]);
    if (op === OP.TRACE || op === OP.EXIT) words[1] = TRACE_WORDS[b];
    if (op === OP.CALL) words.splice(0, 2);
    if (op !== OP.RETURN && op !== OP.SWITCH && next !== number + 1) words.push(`then ${next}`);
    if (TESTS.includes(op)) words.push(`else ${otherwise}`);
    if (routines.has(number)) lines.push("", `${routines.get(number)?.join(", ")}:`);
    lines.push(`${String(number).padStart(4)}  ${OPERATION_NAMES[op]} ${words.join(" ")}`);
  }
  return `${lines.join("\n")}\n`;
}
