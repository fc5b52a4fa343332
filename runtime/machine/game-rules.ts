import type { Interpreter } from "../core/interpreter.ts";
import { firstEventless, firstOnEvent, NO_EVENT } from "./enabled.ts";
import { activeChild, type CompiledState, type CompiledTransition, isActive, type Machine } from "./model.ts";
import { takePicks } from "./moves.ts";
import { aim, conflict } from "./targets.ts";

function isAlreadyThere(run: Interpreter, { targets }: CompiledTransition): boolean {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i]!;
    if (!isActive(run, target.form === "history" ? target.parent! : target)) return false;
  }
  return true;
}

function pickUnlessConflicting(run: Interpreter, machine: Machine, transition: CompiledTransition): void {
  aim(run, machine, transition);
  for (let i = 0; i < machine.picks.length; i++) if (conflict(machine.picks.at(i), transition)) return;
  machine.picks.push(transition);
}

/** Picks from a state's transitions, starting with the enabled one at `first`. True if one has a target. */
function pickAt(run: Interpreter, machine: Machine, state: CompiledState, event: number, first: number): boolean {
  for (let place = first; place >= 0; ) {
    const transition = (event === NO_EVENT ? state.eventless : state.onEvent)[place]!;
    if (transition.targets.length > 0) {
      if (state === machine.root && event === NO_EVENT && isAlreadyThere(run, transition)) return false;
      pickUnlessConflicting(run, machine, transition);
      return true;
    }
    machine.picks.push(transition);
    place =
      event === NO_EVENT ? firstEventless(run, state, transition.scanOn) : firstOnEvent(run, state, event, place + 1);
  }
  return false;
}

/** Outer beats inner: walks from `top` inwards, and no deeper than a transition with a target. */
function pickFrom(run: Interpreter, machine: Machine, top: CompiledState, event: number): void {
  for (let state: CompiledState | undefined = top; state !== undefined; state = activeChild(run, state)) {
    if (event === NO_EVENT && state.isFresh) return;
    const first = event === NO_EVENT ? firstEventless(run, state, state.scan) : firstOnEvent(run, state, event, 0);
    if (first >= 0 && pickAt(run, machine, state, event, first)) return;
    if (state.form === "compound") continue;
    for (let i = 0; i < state.children.length; i++) pickFrom(run, machine, state.children[i]!, event);
    return;
  }
}

export function gameRound(run: Interpreter, machine: Machine, event: number): void {
  machine.picks.length = 0;
  pickFrom(run, machine, machine.root, event);
  if (machine.picks.length > 0) takePicks(run, machine);
}
