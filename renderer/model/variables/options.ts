import { ITEM_TYPES, type VariableType } from "../../../schemas/formats/shapes.ts";
import type { ValueType } from "../../../schemas/formats/values.ts";

export const TYPE_OPTIONS: { value: ValueType; label: string }[] = [
  { value: "number", label: "Number" },
  { value: "boolean", label: "Yes or no" },
  { value: "text", label: "Text" },
  { value: "point", label: "Point" },
  { value: "entity", label: "Entity" },
];

export const VARIABLE_TYPE_OPTIONS: { value: VariableType; label: string }[] = [
  ...TYPE_OPTIONS,
  { value: "list", label: "List" },
  { value: "tally", label: "Tally: a number for each entity" },
];

export const ITEM_OPTIONS = TYPE_OPTIONS.filter(({ value }) => ITEM_TYPES.some((type) => type === value));

export const VARIABLE_COMMANDS = ["variable.rename", "name.usages", "variable.delete"];
