import type { ValueType } from "../../../schemas/formats/values.ts";

export const TYPE_OPTIONS: { value: ValueType; label: string }[] = [
  { value: "number", label: "Number" },
  { value: "boolean", label: "Yes or no" },
  { value: "text", label: "Text" },
  { value: "point", label: "Point" },
  { value: "entity", label: "Entity" },
];

export const VARIABLE_COMMANDS = ["variable.rename", "name.usages", "variable.delete"];
