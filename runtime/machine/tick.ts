import type { Interpreter } from "../core/interpreter.ts";
import type { Status } from "../core/program.ts";
import { NO_EVENT, sample, startTimers } from "./enabled.ts";
import { gameRound } from "./game-rules.ts";
import { activeChild, type CompiledState, type Machine } from "./model.ts";
import { enterInside } from "./moves.ts";
import { macrostep } from "./scxml-rules.ts";

function statusOf(run: Interpreter, machine: Machine): Status {
  const state = activeChild(run, machine.root);
  return state?.form === "final" ? state.result : "running";
}

/** Outer first. One that has finished rests until its state is entered again. */
function tickActivities(run: Interpreter, top: CompiledState): void {
  for (let state: CompiledState | undefined = top; state !== undefined; state = activeChild(run, state)) {
    const { activity, children } = state;
    if (activity !== undefined && run.memory[run.base + activity.slot]! >= 0) run.tick(activity);
    if (state.form === "compound") continue;
    for (let i = 0; i < children.length; i++) tickActivities(run, children[i]!);
    return;
  }
}

function start(run: Interpreter, machine: Machine): void {
  for (let i = 0; i < machine.histories.length; i++) run.memory[run.base + machine.histories[i]!.storeAt] = 0;
  startTimers(run, machine.root);
  enterInside(run, machine, machine.root);
}

function round(run: Interpreter, machine: Machine, event: number): Status {
  if (machine.isScxml) macrostep(run, machine, event);
  else gameRound(run, machine, event);
  return statusOf(run, machine);
}

function advance(run: Interpreter, machine: Machine): Status {
  const { fresh, root } = machine;
  while (fresh.length > 0) fresh.at(--fresh.length).isFresh = false;
  const isStarting = activeChild(run, root) === undefined;
  if (isStarting) start(run, machine);
  let status = statusOf(run, machine);
  if (status !== "running") return status;
  if (machine.samples) sample(run, root);
  if (machine.isScxml) status = round(run, machine, NO_EVENT);

  const eventCount = isStarting && !machine.isOutermost ? 0 : run.eventCount;
  for (let i = 0; i < eventCount && status === "running"; i++) status = round(run, machine, run.events[i]!);
  if (status === "running" && !machine.isScxml) status = round(run, machine, NO_EVENT);
  if (status !== "running") return status;

  tickActivities(run, root);
  return machine.raised.length > 0 ? round(run, machine, NO_EVENT) : status;
}

export function tickMachine(run: Interpreter, machine: Machine): Status {
  const outer = run.raisesTo;
  if (machine.isScxml) {
    run.raisesTo = machine;
    machine.raised.length = 0;
  }
  machine.status = advance(run, machine);
  run.raisesTo = outer;
  return machine.isOutermost ? "running" : machine.status;
}
