import type { Interpreter } from "../core/interpreter.ts";
import type { Status } from "../core/program.ts";
import { NO_EVENT, sample, scanFrom, startTimers } from "./enabled.ts";
import { eventlessRound, eventRound } from "./game-rules.ts";
import { activeChild, type CompiledState, type Machine } from "./model.ts";
import { enterInside } from "./moves.ts";
import { macrostep } from "./scxml-rules.ts";

export function statusOf(run: Interpreter, machine: Machine): Status {
  if (!machine.canFinish) return "running";
  const state = activeChild(run, machine.root);
  return state?.form === "final" ? state.result : "running";
}

/** Outer first. */
function tickActivities(run: Interpreter, top: CompiledState): void {
  for (let state: CompiledState | undefined = top; state !== undefined; state = activeChild(run, state)) {
    const { activity, children } = state;
    if (activity !== undefined) run.tickActivity(activity);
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

function eventCountFor(run: Interpreter, machine: Machine, isStarting: boolean): number {
  return isStarting && !machine.isOutermost ? 0 : run.eventCount;
}

function hasEnded(run: Interpreter, machine: Machine): boolean {
  return statusOf(run, machine) !== "running";
}

export function takeEventlessThenAct(run: Interpreter, machine: Machine): void {
  const found = scanFrom(run, machine.root.scan);
  if (found.kind === "transition" || found.children.length > 0) {
    eventlessRound(run, machine, found);
    if (!hasEnded(run, machine)) tickActivities(run, machine.root);
    return;
  }
  // Most ticks end here: nothing to take, and the scan has found the one innermost state.
  const { activities } = found;
  for (let i = 0; i < activities.length; i++) run.tickActivity(activities[i]!);
}

function tickByGameRules(run: Interpreter, machine: Machine, isStarting: boolean): void {
  if (isStarting) start(run, machine);
  if (hasEnded(run, machine)) return;
  if (machine.samples) sample(run, machine.root);
  for (let i = 0; i < eventCountFor(run, machine, isStarting); i++) {
    eventRound(run, machine, run.events[i]!);
    if (hasEnded(run, machine)) return;
  }
  run.beforeRound(machine, NO_EVENT);
  takeEventlessThenAct(run, machine);
}

/** A macrostep does nothing once the machine has ended. */
function tickByScxmlRules(run: Interpreter, machine: Machine, isStarting: boolean): void {
  const outer = run.raisesTo;
  run.raisesTo = machine;
  machine.raised.length = 0;
  if (isStarting) start(run, machine);
  sample(run, machine.root);
  macrostep(run, machine, NO_EVENT);
  for (let i = 0; i < eventCountFor(run, machine, isStarting) && !hasEnded(run, machine); i++) {
    macrostep(run, machine, run.events[i]!);
  }
  if (!hasEnded(run, machine)) tickActivities(run, machine.root);
  if (machine.raised.length > 0) macrostep(run, machine, NO_EVENT);
  run.raisesTo = outer;
}

function tickInFull(run: Interpreter, machine: Machine, isStarting: boolean): void {
  const { fresh } = machine;
  machine.notesFresh = true;
  if (machine.isScxml) tickByScxmlRules(run, machine, isStarting);
  else tickByGameRules(run, machine, isStarting);
  machine.notesFresh = false;
  while (fresh.length > 0) fresh.at(--fresh.length).isFresh = false;
}

export function tickMachine(run: Interpreter, machine: Machine): Status {
  if (activeChild(run, machine.root) === undefined) tickInFull(run, machine, true);
  else if (machine.isPlain && run.eventCount === 0) takeEventlessThenAct(run, machine);
  else tickInFull(run, machine, false);
  return machine.isOutermost ? "running" : statusOf(run, machine);
}
