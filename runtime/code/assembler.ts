import type { Value } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import type { ElementInfo } from "../core/program.ts";
import type { Texts } from "../core/texts.ts";
import { storeValue } from "../core/values.ts";
import { type Code, INSTRUCTION_SIZE, NOTE, type Probe } from "./instructions.ts";

/** Collects one program's code. It is written back to front, as an instruction needs its successors' addresses. */
export class Assembler {
  private readonly instructions: number[] = [];
  private readonly registers: number[] = [];
  private readonly functions: FunctionDefinition["apply"][] = [];
  readonly owners = new Map<number, ElementInfo>();

  private readonly probes: Probe[] = [];

  constructor(
    private readonly texts: Texts,
    /** The code is to report each test that it makes. */
    readonly explains: boolean,
  ) {}

  note(probe: Probe, holds: boolean, next: number): number {
    return this.emit(NOTE, this.probes.push(probe) - 1, Number(holds), 0, next);
  }

  /** Gives the new instruction's address. */
  emit(operation: number, a: number, b: number, c: number, d: number): number {
    return this.instructions.push(operation, a, b, c, d) - INSTRUCTION_SIZE;
  }

  /** Fills in the first two fields of an instruction that was emitted before they were known. */
  patch(address: number, a: number, b: number): void {
    this.instructions[address + 1] = a;
    this.instructions[address + 2] = b;
  }

  reserve(count: number): number {
    const first = this.registers.length;
    for (let i = 0; i < count; i++) this.registers.push(0);
    return first;
  }

  constant(value: Value): number {
    const first = this.reserve(Array.isArray(value) ? 2 : 1);
    storeValue(this.registers, first, value, this.texts);
    return first;
  }

  functionNumber({ apply }: FunctionDefinition): number {
    if (!this.functions.includes(apply)) this.functions.push(apply);
    return this.functions.indexOf(apply);
  }

  finish(scans: number[]): Code {
    const { functions, owners, probes } = this;
    return {
      instructions: Int32Array.from(this.instructions),
      scans: Int32Array.from(scans),
      registers: Float64Array.from(this.registers),
      functions,
      owners,
      probes,
    };
  }
}
