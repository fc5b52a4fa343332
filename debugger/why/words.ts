import { FAR } from "../../runtime/debug.ts";
import { valueInWords } from "../../schemas/catalogue/captions.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Evaluation, Reading } from "./evidence.ts";

export function named({ name }: { name: string }): string {
  return `“${name}”`;
}

export function listed(words: readonly string[], last = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

/** Rounded, but never so far that it would look equal to a number that it is not. */
export function rounded(value: number, unlike?: Value): number {
  if (value === unlike) return Number(value.toPrecision(12));
  const to = (number: number, digits: number) => Number(number.toFixed(digits));
  for (let digits = Math.abs(value) < 10 ? 2 : 1; digits < 12; digits++) {
    if (typeof unlike !== "number" || to(value, digits) !== to(unlike, digits)) return to(value, digits);
  }
  return value;
}

/** What a sense of distance reads when it has no target. */
export function isDistanceToNothing(value: Value | undefined, unit: string | undefined): boolean {
  return unit === "m" && typeof value === "number" && Math.abs(value) === FAR;
}

export const NO_DISTANCE = "none (nothing to measure)";

function shown(value: Value | undefined, unit: string | undefined, unlike: Value | undefined): string {
  if (isDistanceToNothing(value, unit)) return NO_DISTANCE;
  if (typeof value === "number") return valueInWords(rounded(value, unlike), unit);
  if (Array.isArray(value)) return valueInWords(value.map((axis) => rounded(Number(axis))));
  return typeof value === "string" ? `'${value}'` : value === null ? "none" : String(value);
}

/** The readings that settled the answer, as against those that went the other way. */
export function decisive({ holds, readings }: Evaluation): Reading[] {
  return readings.filter((reading) => (reading.holds !== reading.probe.isNegated) === holds);
}

/** A reading as what was asked and what was found: "distance < 30 m" and "it was 42 m". */
export function readingInWords({ probe, holds, left, right }: Reading): { asked: string; found: string } {
  const { comparison, text, isNegated } = probe;
  if (!comparison) return { asked: isNegated ? `not ${text}` : text, found: `${isNegated ? text : "it"} was ${holds}` };
  const { unit, operator } = comparison;
  const sides = [
    { ...comparison.left, value: shown(left, unit, right) },
    { ...comparison.right, value: shown(right, unit, left) },
  ];
  const [first, second] = sides.map(({ isLiteral, text }, side) =>
    isLiteral ? valueInWords([left, right][side], unit) : text,
  );
  const test = `${comparison.type === "number" ? first : comparison.left.text} ${operator} ${comparison.type === "number" ? second : comparison.right.text}`;
  const varying = sides.filter(({ isLiteral }) => !isLiteral);
  const isPlain = varying.length === 1 && !comparison.left.isLiteral;
  const found = isPlain ? [`it was ${sides[0]!.value}`] : varying.map(({ text, value }) => `${text} was ${value}`);
  return { asked: isNegated ? `not ${test}` : test, found: found.join(" and ") || `that is ${holds}` };
}

/** Follows the name of the condition's owner: "needs distance < 30 m, and it was 42 m". */
export function conditionInWords(evaluation: Evaluation): string {
  const clauses = decisive(evaluation).map(readingInWords);
  const joint = evaluation.holds ? "; and " : "; or ";
  return `needs ${clauses.map(({ asked, found }) => `${asked}, and ${found}`).join(joint)}`;
}
