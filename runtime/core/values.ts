import type { Value, ValueType } from "../../schemas/formats/values.ts";
import type { Texts } from "./texts.ts";

export function widthOf(type: ValueType): number {
  return type === "point" ? 2 : 1;
}

export function storeValue(numbers: Float64Array | number[], at: number, value: Value, texts: Texts): void {
  if (Array.isArray(value)) {
    numbers[at] = value[0];
    numbers[at + 1] = value[1];
  } else numbers[at] = typeof value === "string" ? texts.numberOf(value) : Number(value);
}

export function loadValue(numbers: Float64Array, at: number, type: ValueType, texts: Texts): Value {
  const first = numbers[at]!;
  switch (type) {
    case "number":
      return first;
    case "boolean":
      return first !== 0;
    case "text":
      return texts.textOf(first);
    case "point":
      return [first, numbers[at + 1]!];
    case "entity":
      return first === 0 ? null : first;
  }
}
