import { execute, holds } from "../code/execute.ts";
import type { Instruction } from "../code/instructions.ts";
import type { Interpreter } from "../core/interpreter.ts";
import { CLOCK, type Status, TIME_TOLERANCE } from "../core/program.ts";
import {
  activeChild,
  type CompiledState,
  type CompiledTransition,
  type Duration,
  isActive,
  NOT_HOLDING,
} from "./model.ts";

/** Stands for the event in a round among transitions without `on`. */
export const NO_EVENT = -1;

/** Of an active state; "running" if it has none yet. */
export function resultOf(run: Interpreter, state: CompiledState): Status {
  const own = state.activity ? run.resultOf(state.activity) : "running";
  if (own !== "running") return own;
  const { children } = state;
  for (let i = 0; i < children.length; i++) {
    if (children[i]!.form === "final" && isActive(run, children[i]!)) return children[i]!.result;
  }
  if (state.form !== "parallel") return "running";
  let combined: Status = "success";
  for (let i = 0; i < children.length; i++) {
    const result = resultOf(run, children[i]!);
    if (result === "running") return result;
    if (result === "failure") combined = result;
  }
  return combined;
}

export function hasElapsed({ memory, base, registers }: Interpreter, duration: Duration): boolean {
  const since = memory[base + duration.sinceSlot]!;
  const seconds = duration.valueSlot < 0 ? registers[duration.seconds.at]! : memory[base + duration.valueSlot]!;
  return since !== NOT_HOLDING && memory[base + CLOCK]! - since >= seconds - TIME_TOLERANCE;
}

export function hasWaited(run: Interpreter, { after, holding, done, source }: CompiledTransition): boolean {
  if ((after && !hasElapsed(run, after)) || (holding && !hasElapsed(run, holding))) return false;
  if (done === undefined) return true;
  const result = resultOf(run, source);
  return done === "any" ? result !== "running" : result === done;
}

/** The first enabled transition without `on` from `scan` on, or else the state at which the scan ends. */
export function scanFrom(run: Interpreter, scan: Instruction): CompiledTransition | CompiledState {
  for (let at = scan; ; ) {
    const found = execute(run, at).element as CompiledTransition | CompiledState;
    if (found.kind === "state" || !found.waits || hasWaited(run, found)) return found;
    at = found.scanOn;
  }
}

/** The place of the first of a state's transitions that `event` enables, from place `from` on; or -1. */
export function firstOnEvent(run: Interpreter, { onEvent }: CompiledState, event: number, from: number): number {
  for (let place = from; place < onEvent.length; place++) {
    const transition = onEvent[place]!;
    const isHeard = run.services.texts.matches(transition.events, event);
    if (isHeard && hasWaited(run, transition) && holds(run, transition.when)) return place;
  }
  return -1;
}

function start(run: Interpreter, duration: Duration | undefined, isFromNow: boolean): void {
  if (!duration) return;
  run.memory[run.base + duration.sinceSlot] = isFromNow ? run.memory[run.base + CLOCK]! : NOT_HOLDING;
  if (duration.valueSlot < 0) return;
  execute(run, duration.seconds.start);
  run.memory[run.base + duration.valueSlot] = run.registers[duration.seconds.at]!;
}

export function startTimers(run: Interpreter, { timed }: CompiledState): void {
  for (let i = 0; i < timed.length; i++) {
    start(run, timed[i]!.after, true);
    start(run, timed[i]!.holding, false);
  }
}

/** Takes this tick's sample for every `for` on `state` and the active states inside it. */
export function sample(run: Interpreter, state: CompiledState): void {
  const { memory, base } = run;
  for (let i = 0; i < state.timed.length; i++) {
    const { holding, when } = state.timed[i]!;
    if (!holding) continue;
    const since = base + holding.sinceSlot;
    if (!holds(run, when)) memory[since] = NOT_HOLDING;
    else if (memory[since] === NOT_HOLDING) memory[since] = memory[base + CLOCK]!;
  }
  if (state.form === "parallel") for (let i = 0; i < state.children.length; i++) sample(run, state.children[i]!);
  else if (state.form === "compound") {
    const child = activeChild(run, state);
    if (child) sample(run, child);
  }
}
