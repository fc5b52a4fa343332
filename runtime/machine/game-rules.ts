import type { Interpreter } from "../core/interpreter.ts";
import { isEnabled, NO_EVENT } from "./enabled.ts";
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

/** Outer beats inner: walks from `top` inwards, and no deeper than a transition with a target. */
function pickFrom(run: Interpreter, machine: Machine, top: CompiledState, event: number): void {
  for (let state: CompiledState | undefined = top; state !== undefined; state = activeChild(run, state)) {
    if (event === NO_EVENT && state.isFresh) return;
    const transitions = event === NO_EVENT ? state.eventless : state.onEvent;
    for (let i = 0; i < transitions.length; i++) {
      const transition = transitions[i]!;
      if (!isEnabled(run, transition, event)) continue;
      if (transition.targets.length === 0) machine.picks.push(transition);
      else if (state === machine.root && event === NO_EVENT && isAlreadyThere(run, transition)) break;
      else {
        pickUnlessConflicting(run, machine, transition);
        return;
      }
    }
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
