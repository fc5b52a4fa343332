// For a verb that times itself. It keeps two numbers of memory.
import type { LoadedNode, Tick } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";

export { secondsParam } from "../../../compiler/nodes/timing.ts";

const STARTED = 0;
const SECONDS = 1;
export const TIMER_MEMORY = 2;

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
