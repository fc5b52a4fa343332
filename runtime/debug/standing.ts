import type { Interpreter } from "../core/interpreter.ts";
import { hasElapsed, resultOf } from "../machine/enabled.ts";
import { type CompiledTransition, type Duration, NOT_HOLDING } from "../machine/model.ts";
import { named, rounded } from "./words.ts";

function times(
  { memory, base, registers, clock }: Interpreter,
  duration: Duration,
): { needed: string; passed: string } {
  const needed = duration.valueSlot < 0 ? registers[duration.seconds.at]! : memory[base + duration.valueSlot]!;
  const since = memory[base + duration.sinceSlot]!;
  const passed = since === NOT_HOLDING ? 0 : clock - since;
  return { needed: `${rounded(needed, passed)} s`, passed: `${rounded(passed, needed)} s` };
}

/** Clauses for those of a transition's waits that the interpreter finds unfinished. */
export function unfinishedWaits(run: Interpreter, { after, holding, done, source }: CompiledTransition): string[] {
  const clauses: string[] = [];
  if (after && !hasElapsed(run, after)) {
    const { needed, passed } = times(run, after);
    clauses.push(`waits for ${needed} in ${named(source)}, and ${passed} had passed`);
  }
  if (holding && !hasElapsed(run, holding)) {
    const { needed, passed } = times(run, holding);
    clauses.push(`needs its condition to hold for ${needed}, and it had for ${passed}`);
  }
  const result = done && resultOf(run, source);
  if (result === "running") clauses.push(`waits for ${named(source)} to finish`);
  else if (result && done !== "any" && result !== done)
    clauses.push(`needs ${named(source)} to end in ${done}, and it ended in ${result}`);
  return clauses;
}
