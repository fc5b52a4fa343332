import type { Interpreter } from "../core/interpreter.ts";
import { firstOnEvent, scanFrom } from "./enabled.ts";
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

// Outer beats inner: both walks go inwards, and no deeper than a transition with a target.

function pickOnEvent(run: Interpreter, machine: Machine, top: CompiledState, event: number): void {
  for (let place = firstOnEvent(run, top, event, 0); place >= 0; place = firstOnEvent(run, top, event, place + 1)) {
    const transition = top.onEvent[place]!;
    pickUnlessConflicting(run, machine, transition);
    if (transition.targets.length > 0) return;
  }
  const child = top.form === "compound" ? activeChild(run, top) : undefined;
  if (child) pickOnEvent(run, machine, child, event);
  for (let i = 0; top.form === "parallel" && i < top.children.length; i++)
    pickOnEvent(run, machine, top.children[i]!, event);
}

/** `first` is what a scan found. All inside a state that was entered in this tick was entered too. */
function pickEventless(run: Interpreter, machine: Machine, first: CompiledTransition | CompiledState): void {
  let found = first;
  while (found.kind === "transition") {
    const { source, targets } = found;
    if (source.isFresh) return;
    const stepsAside = source === machine.root && targets.length > 0 && isAlreadyThere(run, found);
    if (!stepsAside) pickUnlessConflicting(run, machine, found);
    if (!stepsAside && targets.length > 0) return;
    found = scanFrom(run, stepsAside ? source.scanInside : found.scanOn);
  }
  for (let i = 0; i < found.children.length; i++) pickEventless(run, machine, scanFrom(run, found.children[i]!.scan));
}

export function eventRound(run: Interpreter, machine: Machine, event: number): void {
  run.beforeRound(machine, event);
  machine.picks.length = 0;
  pickOnEvent(run, machine, machine.root, event);
  takePicks(run, machine);
}

export function eventlessRound(run: Interpreter, machine: Machine, first: CompiledTransition | CompiledState): void {
  machine.picks.length = 0;
  pickEventless(run, machine, first);
  takePicks(run, machine);
}
