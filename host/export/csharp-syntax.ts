import type { VariableType } from "../../schemas/formats/shapes.ts";
import { identifiersFor, pascalCase } from "./identifiers.ts";

/** By type: its name in C#, and the member of the runtime's `Value` that reads it. */
export const TYPES: Readonly<Record<VariableType, { name: string; member: string }>> = {
  number: { name: "double", member: "Number" },
  boolean: { name: "bool", member: "Boolean" },
  text: { name: "string", member: "Text" },
  point: { name: "Position", member: "Point" },
  entity: { name: "long", member: "Entity" },
  list: { name: "VariableList", member: "" },
  tally: { name: "VariableList", member: "" },
};

/** What every class and struct inherits. */
const INHERITED = ["Equals", "Finalize", "GetHashCode", "GetType", "MemberwiseClone", "ReferenceEquals", "ToString"];

/** In ASCII alone, so that no line break or direction mark in a name reaches the source. */
export function quoted(text: string): string {
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${text.replace(/["\\]/g, "\\$&").replace(/[^ -~]/g, escaped)}"`;
}

/** For members. `beside` are the other names in their type, and that type's own. */
export const memberNames = (names: readonly string[], ...beside: string[]) =>
  identifiersFor(names, { style: pascalCase, reserved: [...INHERITED, ...beside] });

/** For what follows a prefix or goes before a suffix, and so can clash only with its own kind. */
export const nameParts = (names: readonly string[]) => identifiersFor(names, { style: pascalCase });

/** A type or namespace. Its members may each be several lines. */
export function block(heading: string, members: readonly string[], between = "\n"): string {
  const inside = members.join(between).replace(/^(?=.)/gm, "    ");
  return `${heading}\n{\n${inside}${inside && "\n"}}`;
}
