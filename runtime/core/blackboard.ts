import type { ValueType } from "../../schemas/formats/values.ts";
import type { VariableHandle } from "./program.ts";
import type { Texts } from "./texts.ts";
import { storeValue } from "./values.ts";

/** The variables that one team, or the whole world, shares. */
export class Blackboard {
  readonly cells = new Map<string, { type: ValueType; numbers: Float64Array }>();

  constructor(
    readonly name: string,
    private readonly texts: Texts,
  ) {}

  /** The first agent to need a variable gives it its default. */
  cell(variable: Pick<VariableHandle, "name" | "type" | "initial">): Float64Array {
    let cell = this.cells.get(variable.name);
    if (!cell) {
      cell = { type: variable.type, numbers: new Float64Array(2) };
      storeValue(cell.numbers, 0, variable.initial, this.texts);
      this.cells.set(variable.name, cell);
    }
    return cell.numbers;
  }
}
