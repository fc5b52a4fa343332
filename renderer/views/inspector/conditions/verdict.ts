import { isDistanceToNothing, NO_DISTANCE, rounded } from "../../../../debugger/index.ts";
import { valueInWords } from "../../../../schemas/catalogue/captions.ts";
import type { Value } from "../../../../schemas/formats/values.ts";
import { readingInWords } from "../../../model/variables/readings.ts";
import { subjectAsText } from "../fields/value-text.ts";
import { passes, type Test } from "./rows.ts";

type Values = ReadonlyMap<string, Value>;

/**
 * Whether a row holds, and on what. It goes by the values that were `tested` in the tick shown, as the reason above it does.
 * A row that the tick did not test goes by those that the agent has `now`.
 */
export function verdictOn(
  { name, operator, value }: Test,
  unit: string | undefined,
  tested: Values,
  now: Values | undefined,
): { holds: boolean; text: string } | undefined {
  const other = value && typeof value === "object" ? value.name : undefined;
  const names = other === undefined ? [name] : [name, other];
  const wasTested = names.every((each) => tested.has(subjectAsText(each)));
  const read = (each: string) => (wasTested ? tested.get(subjectAsText(each)) : now?.get(each));
  const [actual, wanted] = [read(name), value && typeof value === "object" ? read(value.name) : value];
  if (actual === undefined || wanted === undefined) return undefined;

  function clause(subject: string, own: Value, unlike: Value): string {
    const start = `${subject} ${wasTested ? "was" : "is now"}`;
    if (isDistanceToNothing(own, unit)) return `${start} ${NO_DISTANCE}`;
    if (typeof own === "number") return `${start} ${valueInWords(rounded(own, unlike), unit)}`;
    return `${start} ${typeof own === "boolean" ? own : readingInWords(own, unit)}`;
  }
  const clauses = [clause(name, actual, wanted), ...(other === undefined ? [] : [clause(other, wanted, actual)])];
  return { holds: passes(actual, operator, wanted), text: clauses.join(", ") };
}
