import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import type { LoadedNode, Tick } from "../core/definition.ts";
import type { Operand } from "../core/program.ts";

// A timed node keeps two numbers of memory.
const STARTED = 0;
const SECONDS = 1;
export const TIMER_MEMORY = 2;

export const secondsParam = {
  type: "number",
  label: "Time",
  unit: "s",
  min: 0,
  suggestion: 1,
} as const satisfies ParamSpec;

export function startTimer(run: Tick, node: LoadedNode, seconds: Operand<"number">): void {
  run.set(node, STARTED, run.clock);
  run.set(node, SECONDS, run.number(seconds));
}

export function isTimeUp(run: Tick, node: LoadedNode): boolean {
  return run.hasPassed(run.get(node, STARTED), run.get(node, SECONDS));
}

export function timerProgress(run: Tick, node: LoadedNode): number {
  return isTimeUp(run, node) ? 1 : (run.clock - run.get(node, STARTED)) / run.get(node, SECONDS);
}
