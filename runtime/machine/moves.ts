import type { Interpreter } from "../core/interpreter.ts";
import type { CompiledNode } from "../core/program.ts";
import { startTimers } from "./enabled.ts";
import { activeChild, type CompiledState, isActive, type Machine } from "./model.ts";
import { resolve } from "./targets.ts";

function perform(run: Interpreter, actions: readonly CompiledNode[]): void {
  for (let i = 0; i < actions.length; i++) run.perform(actions[i]!);
}

export function exitInside(run: Interpreter, state: CompiledState): void {
  if (state.form === "parallel") {
    for (let i = state.children.length - 1; i >= 0; i--) exitState(run, state.children[i]!);
  } else if (state.form === "compound") {
    const child = activeChild(run, state);
    if (child) exitState(run, child);
  }
}

function exitState(run: Interpreter, state: CompiledState): void {
  const { base } = run;
  if (state.histories.length > 0) remember(run, state);
  if (state.children.length > 0) exitInside(run, state);
  if (state.activity !== undefined) run.halt(state.activity);
  perform(run, state.onExit);
  run.memory[base + state.slot] = 0;
  run.tracer?.exit(state);
}

function remember(run: Interpreter, state: CompiledState): void {
  const { base } = run;
  for (let i = 0; i < state.histories.length; i++) {
    const shift = state.histories[i]!.storeAt - state.insideFrom;
    for (let slot = base + state.insideFrom; slot < base + state.insideTo; slot++) {
      run.memory[slot + shift] = run.memory[slot]!;
    }
  }
}

/** Marks the way down from `domain` to each target, for `enterInside` to follow. */
function choose(run: Interpreter, machine: Machine, domain: CompiledState, targets: readonly CompiledState[]): void {
  const resolved = resolve(run, machine, targets);
  for (let i = 0; i < resolved.length; i++) {
    for (let state = resolved.at(i); state !== domain && state.parent; state = state.parent)
      state.parent.chosen = state;
  }
}

export function enterInside(run: Interpreter, machine: Machine, state: CompiledState): void {
  if (!state.chosen) choose(run, machine, state, state.initial);
  const { chosen, children } = state;
  state.chosen = undefined;
  if (state.form === "parallel") for (let i = 0; i < children.length; i++) enterDownFrom(run, machine, children[i]!);
  else if (chosen) enterDownFrom(run, machine, chosen);
}

function enterState(run: Interpreter, machine: Machine, state: CompiledState): void {
  run.memory[run.base + state.slot] = state.index;
  if (state.activity) run.memory[run.base + state.activity.slot] = 0;
  if (machine.notesFresh && !state.isFresh) {
    state.isFresh = true;
    machine.fresh.push(state);
  }
  run.tracer?.enter(state);
  if (state.timed.length > 0) startTimers(run, state);
  perform(run, state.onEnter);
  if (machine.isScxml && state.form === "final") announceDone(run, machine, state.parent!);
}

function enterDownFrom(run: Interpreter, machine: Machine, state: CompiledState): void {
  enterState(run, machine, state);
  if (state.children.length > 0) enterInside(run, machine, state);
}

function isComplete(run: Interpreter, state: CompiledState): boolean {
  if (!isActive(run, state)) return false;
  if (state.form === "compound") return activeChild(run, state)?.form === "final";
  for (let i = 0; i < state.children.length; i++) if (!isComplete(run, state.children[i]!)) return false;
  return state.form === "parallel";
}

function announceDone(run: Interpreter, machine: Machine, state: CompiledState): void {
  if (!state.parent) return;
  machine.raised.push(state.doneEvent);
  if (state.parent.form === "parallel" && isComplete(run, state.parent)) machine.raised.push(state.parent.doneEvent);
}

/** The picks' domains lie apart and in file order, so taking them in turn keeps states in file order too. */
export function takePicks(run: Interpreter, machine: Machine): void {
  const { picks } = machine;
  if (run.tracer) for (let i = 0; i < picks.length; i++) run.tracer.take(picks.at(i));
  for (let i = picks.length - 1; i >= 0; i--) {
    const { domain } = picks.at(i);
    if (domain) exitInside(run, domain);
  }
  for (let i = 0; i < picks.length; i++) perform(run, picks.at(i).actions);
  for (let i = 0; i < picks.length; i++) {
    const { domain, targets, entered } = picks.at(i);
    for (let j = 0; entered !== undefined && j < entered.length; j++) enterState(run, machine, entered[j]!);
    if (entered !== undefined || domain === undefined) continue;
    choose(run, machine, domain, targets);
    enterInside(run, machine, domain);
  }
}
