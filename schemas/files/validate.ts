import type { z } from "zod";
import { getOwn, isRecord } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import { tooManyErrors } from "../problems/findings.ts";
import { FILE_LIMITS } from "../problems/limits.ts";
import type { Finding } from "../problems/problem.ts";

const EXPECTED: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a point [x, y]",
  object: "an object",
  record: "an object",
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "an object";
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}

function oneOf(allowed: readonly unknown[], given: unknown): string {
  const list = allowed.map((each) => JSON.stringify(each)).join(", ");
  if (given === undefined) return `is missing. It must be one of ${list}`;
  const hint = typeof given === "string" ? didYouMean(given, allowed.map(String)) : "";
  return `must be ${allowed.length > 1 ? "one of " : ""}${list}, not ${shown(given)}.${hint}`;
}

/** The rest of a sentence that starts with the field's name. */
function cause(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return "is missing";
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}, not ${shown(issue.input)}`;
    case "invalid_value":
      return oneOf(issue.values, issue.input);
    case "invalid_union": {
      const { options, discriminator, input } = issue;
      if (!Array.isArray(options) || !isRecord(input)) return undefined;
      return oneOf(options, input[String(discriminator)]);
    }
    case "too_small":
      if (issue.origin === "string") return "must not be empty";
      if (issue.origin === "array") return `must have at least ${issue.minimum} items`;
      return `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}`;
    case "too_big":
      if (issue.origin === "array") return `must have at most ${issue.maximum} items`;
      return `must be ${issue.inclusive ? "at most" : "below"} ${issue.maximum}`;
    default:
      return undefined;
  }
}

function subject(path: readonly (string | number)[]): string {
  const last = path.at(-1);
  if (last === undefined) return "The file";
  return typeof last === "string"
    ? `"${last}"`
    : `Item ${last + 1} of ${subject(path.slice(0, -1)).replace(/^Item/, "item")}`;
}

// zod passes over a key named "__proto__", which here is a name like any other and needs checking too.
const STAND_IN = "__proto__\0";
const FIRST_VALUES = 20_000;
/** No format asks for more items than this, so cutting a list to it makes no fault. */
const SHORT_LIST = 4;

/** A copy for zod, whose lists are cut short once `budget` values are in it. */
function withStandIns(value: unknown, budget: { left: number }): unknown {
  budget.left--;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (let at = 0; at < value.length && (budget.left > 0 || at < SHORT_LIST); at++)
      items.push(withStandIns(value[at], budget));
    return items;
  }
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.keys(value).map((key) => [key === "__proto__" ? STAND_IN : key, withStandIns(getOwn(value, key), budget)]),
  );
}

/** zod gathers every fault before it answers, so a large file's start is tried alone first. */
function issuesOf(schema: z.ZodType, value: unknown): z.core.$ZodIssue[] {
  const within = (budget: { left: number }) =>
    schema.safeParse(withStandIns(value, budget), { error: cause }).error?.issues ?? [];
  const start = { left: FIRST_VALUES };
  const issues = within(start);
  if (start.left > 0 || issues.length > FILE_LIMITS.errors) return issues;
  try {
    return within({ left: Infinity });
  } catch (error) {
    // It passes its faults on as arguments, and so overflows the stack with over 100,000 of them.
    if (!(error instanceof RangeError)) throw error;
    return [{ code: "custom", path: [], message: "has too many faults to list" }];
  }
}

/** What is wrong with the shape of `value`, in plain words. */
export function shapeErrors(schema: z.ZodType, value: unknown): Finding[] {
  const issues = issuesOf(schema, value);
  const listed = issues.slice(0, FILE_LIMITS.errors).map((issue): Finding => {
    const path = issue.path.map((key) => (key === STAND_IN ? "__proto__" : (key as string | number)));
    const message = `${subject(path)} ${issue.message}${/[.?]$/.test(issue.message) ? "" : "."}`;
    return { severity: "error", message, path };
  });
  return issues.length > listed.length ? [...listed, tooManyErrors()] : listed;
}
