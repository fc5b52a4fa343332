import { isRecord, sortedEntries } from "../../common/records.ts";
import { valueInWords } from "../catalogue/captions.ts";
import { parseExpression } from "../expression/parse.ts";
import { ExpressionError } from "../expression/syntax.ts";
import { isExpression } from "../formats/values.ts";

/** Spacing, brackets and the spelling of operators make no difference. */
export function meaningOfExpression(source: string): string {
  try {
    return JSON.stringify(parseExpression(source), (key, value) =>
      key === "start" || key === "end" ? undefined : value,
    );
  } catch (error) {
    if (error instanceof ExpressionError) return source;
    throw error;
  }
}

export function meaningOf(value: unknown): string | undefined {
  if (isExpression(value)) return meaningOfExpression(value.expr);
  return JSON.stringify(value, (_key, held) => (isRecord(held) ? Object.fromEntries(sortedEntries(held)) : held));
}

export function shown(value: unknown, unit?: string): string {
  if (typeof value === "string") return `"${value}"`;
  return isRecord(value) && !isExpression(value) ? JSON.stringify(value) : valueInWords(value, unit);
}

/** "distance < 30 became < 20": a subject that both share is not said twice. */
export function conditionChange(before: string, after: string): string {
  const [, subject = ""] = /^([^<>=!]+)[<>=!][^<>]*$/.exec(before) ?? [];
  const rest = after.slice(subject.length);
  const isSameSubject =
    subject !== "" && after.startsWith(subject) && /^[<>=!]/.test(rest) && !/\b(and|or)\b|&&|\|\|/.test(before + after);
  return `${before} became ${isSameSubject ? rest : after}`;
}

/** A clause for a value that was set, taken away or changed. */
export function valueChange(label: string, before: string | undefined, after: string | undefined): string {
  if (before === undefined) return `${label} is now ${after}`;
  return after === undefined ? `${label} was ${before}, and is no longer set` : `${label} ${before} became ${after}`;
}
