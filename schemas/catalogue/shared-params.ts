// Parameters that verbs share, whether they are compiled or supplied.
import type { ParamWords } from "./specs.ts";

export const targetParam = {
  type: "entity",
  label: "Target",
  description: "With none, the player.",
  optional: true,
} as const;

export const speedParam = {
  type: "number",
  label: "Speed",
  unit: "m/s",
  min: 0,
  description: "With none, its top speed.",
  optional: true,
} as const;

export const tagParam = {
  type: "text",
  label: "Tagged",
  expects: "tag",
  description: "One of a waypoint's tags. With none, every waypoint.",
  optional: true,
} as const;

export const formationParam = {
  type: "text",
  label: "Formation",
  description: "With none, the nearest that has room.",
  refersTo: { file: "formation" },
  default: "",
} as const;

export function atSpeed(caption: string, speed: ParamWords[string]): string {
  return speed ? `${caption} at ${speed}` : caption;
}
