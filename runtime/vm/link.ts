// Turns a program's integers into objects that name their successors. That is quicker to run in JavaScript, where each
// read of a typed array costs a bounds check.
import { type Address, INSTRUCTION_SIZE, OP, OPERANDS } from "../../schemas/program/instructions.ts";
import type { Program } from "../../schemas/program/program.ts";

/**
 * Registers lie at the start of a program's memory, and each agent's slots from that agent's `base`. An address is at
 * `offsetOf(address) + (base & maskOf(address))`, which takes no branch.
 */
export const offsetOf = (address: Address): number => (address < 0 ? -1 - address : address);
export const maskOf = (address: Address): number => (address < 0 ? 0 : -1);

const NO_CASES: Instruction<never>[] = [];

export class Instruction<Node> {
  operation = 0;
  a = 0;
  aMask = 0;
  b = 0;
  bMask = 0;
  c = 0;
  cMask = 0;
  /** The ends of a RANGE, which are constants. */
  lowest = Infinity;
  highest = Infinity;
  // Never undefined, so that V8 knows what these hold.
  next: Instruction<Node> = this;
  otherwise: Instruction<Node> = this;
  /** The routine of a CALL, or where a TICK goes on while its node is running. */
  target: Instruction<Node> = this;
  cases: Instruction<Node>[] = NO_CASES;

  constructor(/** The element that `a` names. */ readonly node: Node) {}
}

/** Whether an instruction would do nothing but go on to its `next`. */
export type Skip = (operation: number, a: number) => boolean;

/** A verified program's instructions. */
export class LinkedCode<Node> {
  /** The instruction at each entry. */
  entries: readonly Instruction<Node>[] = [];
  private readonly made: Instruction<Node>[];

  constructor(
    private readonly program: Program,
    private readonly nodes: readonly Node[],
  ) {
    this.made = new Array(program.code.length / INSTRUCTION_SIZE);
  }

  /** Jumps go straight past all that `skips` takes. It may be done again with less to skip, even while the code runs. */
  link(registers: Float64Array, skips: Skip): this {
    const { made } = this;
    const { code, tables } = this.program;
    const entries = Array.from(made, (_, start) => {
      let at = start * INSTRUCTION_SIZE;
      // Damaged code could go round in a circle.
      for (let left = made.length; left > 0 && skips(code[at]!, code[at + 1]!); left--)
        at = code[at + 4]! * INSTRUCTION_SIZE;
      made[at / INSTRUCTION_SIZE] ??= new Instruction(this.nodes[OPERANDS[code[at]!]![0] === "e" ? code[at + 1]! : 0]!);
      return made[at / INSTRUCTION_SIZE]!;
    });
    made.forEach((instruction, number) => {
      const at = number * INSTRUCTION_SIZE;
      const [operation, a, b, c] = [code[at]!, code[at + 1]!, code[at + 2]!, code[at + 3]!];
      const kinds = OPERANDS[operation]!;
      instruction.operation = operation;
      instruction.a = offsetOf(a);
      instruction.aMask = maskOf(a);
      instruction.b = kinds[1] === "@" ? offsetOf(b) : b;
      instruction.bMask = maskOf(b);
      instruction.c = offsetOf(c);
      instruction.cMask = maskOf(c);
      instruction.next = entries[code[at + 4]!]!;
      instruction.otherwise = entries[code[at + 5]!]!;
      if (kinds[2] === "j") instruction.target = entries[c]!;
      if (kinds[2] === "t") instruction.cases = tables[c]!.map((entry) => entries[entry]!);
      if (operation === OP.RANGE) {
        instruction.lowest = registers[instruction.b]!;
        instruction.highest = registers[instruction.c]!;
      }
    });
    this.entries = entries;
    return this;
  }
}
