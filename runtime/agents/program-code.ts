import { IS_LEAVING, OP, registerAddress } from "../../schemas/program/instructions.ts";
import { LinkedCode } from "../vm/link.ts";
import type { LoadedElement } from "./elements.ts";
import type { LoadedProgram } from "./loaded-program.ts";

export type Code = LinkedCode<LoadedElement>;

/** An ENTER or EXIT for which the node has nothing to do. */
export function isIdle(operation: number, node: LoadedElement): boolean {
  if (operation === OP.EXIT) return node.exit === undefined;
  return operation === OP.ENTER && node.enter === undefined && node.memoryTo === node.memoryAt;
}

const asksIfLeaving = (operation: number, a: number) => operation === OP.RANGE && a === registerAddress(IS_LEAVING);

/** A program's code with its tracing and without. Each is linked when it is first needed, and skips all that it can. */
export class ProgramCode {
  readonly plain: Code;
  private traced: Code | undefined = undefined;
  private hasAnyLeft = false;

  /** `registers` holds the program's constants. */
  constructor(
    private readonly program: LoadedProgram,
    private readonly registers: Float64Array,
  ) {
    this.plain = new LinkedCode(program.source, program.elements);
  }

  /** Before the first agent runs. A behaviour that none does takes no memory for its code. */
  prepare(): void {
    if (this.plain.entries.length === 0) this.linkPlain();
  }

  withTracing(): Code {
    const { source, elements } = this.program;
    this.traced ??= new LinkedCode(source, elements).link(this.registers, (operation, a) =>
      isIdle(operation, elements[a]!),
    );
    return this.traced;
  }

  /** A test of whether the agent is leaving follows every call to the game. They are skipped until one first does. */
  noteLeaving(): void {
    if (this.hasAnyLeft) return;
    this.hasAnyLeft = true;
    this.linkPlain();
  }

  private linkPlain(): void {
    const { hasAnyLeft, program } = this;
    this.plain.link(
      this.registers,
      (operation, a) =>
        operation >= OP.TRACE ||
        isIdle(operation, program.elements[a]!) ||
        (!hasAnyLeft && asksIfLeaving(operation, a)),
    );
  }
}
