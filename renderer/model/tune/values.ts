import type { Value } from "../../../schemas/formats/values.ts";
import type { Tunable } from "../../../simulator/index.ts";

/** A spread round the agent type's own value, as text for the user to change. */
export function suggestedValues({ type, value, min = -Infinity, max = Infinity, choices }: Tunable): string {
  if (type === "boolean") return "false, true";
  if (type === "text" && choices?.length) return choices.join(", ");
  if (type !== "number") return String(value ?? "");
  const spread = value ? [0.5, 0.75, 1, 1.25, 1.5].map((share) => share * Number(value)) : [0, 1, 2, 5, 10];
  const values = spread.map((each) => Math.max(min, Math.min(max, Number(each.toPrecision(3)))));
  return [...new Set(values)].join(", ");
}

/** What does not read as the tunable's type stays text, for the sweep to refuse by name. */
export function readValues(text: string, { type }: Tunable): Value[] {
  const words = text.split(",").flatMap((word) => word.trim() || []);
  return words.map((word) => {
    if (type === "number" && Number.isFinite(Number(word))) return Number(word);
    return type === "boolean" && (word === "true" || word === "false") ? word === "true" : word;
  });
}
