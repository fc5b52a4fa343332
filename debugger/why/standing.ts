import type { Transition } from "../../compiler/core/elements.ts";
import { NOT_HOLDING } from "../../compiler/machine/timers.ts";
import { OUTCOMES } from "../../schemas/program/instructions.ts";
import { committedIn } from "./causes.ts";
import type { Standing } from "./evidence.ts";
import { named, rounded } from "./words.ts";

/** Reads what `surveyRound` reports of a transition. */
export function standingOf(
  { done, source }: Transition,
  [isEnabled, isFresh, clock = 0, ...waits]: readonly number[],
): Pick<Standing, "isEnabled" | "wasFresh" | "waitsFor"> {
  function unfinished([isOver, since = 0, needed = 0]: readonly number[]) {
    const passed = since === NOT_HOLDING ? 0 : clock - since;
    return isOver ? undefined : { needed: `${rounded(needed, passed)} s`, passed: `${rounded(passed, needed)} s` };
  }
  const [after, holding] = [unfinished(waits.slice(0, 3)), unfinished(waits.slice(3, 6))];
  const result = done && OUTCOMES[waits[6] ?? 0];
  const waitsFor: string[] = [];
  if (after) waitsFor.push(`waits for ${after.needed} in ${named(source)}, and ${after.passed} had passed`);
  if (holding) waitsFor.push(`needs its condition to hold for ${holding.needed}, and it had for ${holding.passed}`);
  if (result === "running") waitsFor.push(`waits for ${named(source)} to finish`);
  else if (result && done !== "any" && result !== done)
    waitsFor.push(`needs ${named(source)} to end in ${done}, and it ended in ${result}`);
  const lock = waits[7] ? committedIn(source.machine, waits[7]) : undefined;
  if (lock) waitsFor.push(`has to wait for ${named(lock)}, which is committed`);
  return { isEnabled: isEnabled === 1 && !lock, wasFresh: isFresh === 1, waitsFor };
}
