import type { Value } from "../../schemas/formats/values.ts";
import type { FunctionDefinition } from "../core/definition.ts";
import type { Texts } from "../core/texts.ts";
import { storeValue } from "../core/values.ts";
import type { Code, Probe } from "./instructions.ts";

/** Collects what one program's instructions refer to by number. */
export class Assembler {
  private readonly registers: number[] = [];
  private readonly functions: FunctionDefinition["apply"][] = [];
  readonly probes: Probe[] = [];

  constructor(private readonly texts: Texts) {}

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

  finish(): Code {
    return { registers: Float64Array.from(this.registers), functions: this.functions, probes: this.probes };
  }
}
