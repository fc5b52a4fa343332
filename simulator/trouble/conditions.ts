import type { Element } from "../../compiler/core/elements.ts";
import type { Fact, Probe } from "../../compiler/core/facts.ts";
import { FAR } from "../../runtime/debug.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { amount } from "./words.ts";

interface Span {
  least: number;
  most: number;
}

/** How one test within a condition has gone. It is met if it holds or, under a `not`, if it does not. */
export interface TestRecord {
  probe: Probe;
  isMet: boolean;
  wasEverMet: boolean;
  wasEverUnmet: boolean;
  /** When `isMet` last changed, in seconds, and how often it has. */
  since: number;
  changes: number;
  lastTested: number;
  /** The values that the two sides of a comparison of numbers have had, leaving out distances to nothing. */
  sides: [Span, Span];
  /** The two sides of a comparison of texts, when it was last made. */
  texts?: [string, string];
}

export interface ConditionRecord {
  hasHeld: boolean;
  tests: Map<Probe, TestRecord>;
}

const emptySpan = (): Span => ({ least: Infinity, most: -Infinity });

/** All that one agent has found in testing its conditions, by the node or transition that has them. */
export class Conditions extends Map<Element, ConditionRecord> {
  take(fact: Fact, values: Facts, now: number): void {
    if (fact.kind !== "test" && fact.kind !== "found") return;
    let record = this.get(fact.element);
    if (!record) {
      record = { hasHeld: false, tests: new Map() };
      this.set(fact.element, record);
    }
    if (fact.kind === "found") record.hasHeld ||= fact.holds;
    else noteTest(record, fact.probe, fact.holds !== fact.probe.isNegated, values, now);
  }
}

function noteTest({ tests }: ConditionRecord, probe: Probe, isMet: boolean, values: Facts, now: number): void {
  let test = tests.get(probe);
  if (!test) {
    const past = { wasEverMet: false, wasEverUnmet: false, since: now, changes: 0, lastTested: now };
    test = { probe, isMet, ...past, sides: [emptySpan(), emptySpan()] };
    tests.set(probe, test);
  }
  if (test.isMet !== isMet) Object.assign(test, { isMet, since: now, changes: test.changes + 1 });
  test.lastTested = now;
  if (probe.comparison?.type === "text") test.texts = values as [string, string];
  test.wasEverMet ||= isMet;
  test.wasEverUnmet ||= !isMet;
  for (let side = 0; side < 2 && probe.comparison?.type === "number"; side++) {
    const [span, value] = [test.sides[side]!, Number(values[side])];
    if (Math.abs(value) === FAR) continue;
    span.least = Math.min(span.least, value);
    span.most = Math.max(span.most, value);
  }
}

export const testInWords = ({ text, isNegated }: Probe): string => (isNegated ? `not ${text}` : text);

function spanInWords({ least, most }: Span, unit: string | undefined): string {
  if (least > most) return "had nothing to measure";
  const [from, to] = [amount(least, unit), amount(most, unit)];
  return from === to ? `was ${from}` : `was between ${from} and ${to}`;
}

/** "needs range < 2, and range was between 6 m and 40 m", of a condition that has never held. */
export function shortfallInWords({ tests }: ConditionRecord): string {
  const unmet = [...tests.values()].filter(({ wasEverMet }) => !wasEverMet);
  if (unmet.length === 0) return "has tests that never held together";
  const clauses = unmet.map(({ probe, sides }) => {
    const { comparison } = probe;
    const found =
      comparison?.type === "number"
        ? [comparison.left, comparison.right].flatMap(({ text, isLiteral }, side) =>
            isLiteral ? [] : `${text} ${spanInWords(sides[side]!, comparison.unit)}`,
          )
        : [];
    return `${testInWords(probe)}, ${found.length > 0 ? `but ${found.join(" and ")}` : "which never held"}`;
  });
  return `needs ${clauses.join("; or ")}`;
}
