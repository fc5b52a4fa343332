import { LIMITS } from "../../schemas/problems/limits.ts";
import type { Interpreter } from "../core/interpreter.ts";
import { firstOnEvent, NO_EVENT, scanFrom } from "./enabled.ts";
import { activeChild, type CompiledState, type CompiledTransition, contains, type Machine } from "./model.ts";
import { takePicks } from "./moves.ts";
import { aim, conflict } from "./targets.ts";

/** The last steps before the cap are enough to show the cycle. */
const STEPS_NAMED = 50;

function innermostEnabled(run: Interpreter, leaf: CompiledState, event: number): CompiledTransition | undefined {
  for (let state: CompiledState | undefined = leaf; state; state = state.parent) {
    const found = event === NO_EVENT ? scanFrom(run, state.scan) : state.onEvent[firstOnEvent(run, state, event, 0)];
    if (found?.kind === "transition") return found;
  }
  return undefined;
}

/** Of two that conflict the earlier wins, unless the later one's source lies inside the other's. */
function offer(run: Interpreter, machine: Machine, transition: CompiledTransition): void {
  const { picks } = machine;
  aim(run, machine, transition);
  for (let i = 0; i < picks.length; i++) {
    const earlier = picks.at(i);
    if (earlier === transition || (conflict(earlier, transition) && !contains(earlier.source, transition.source)))
      return;
  }
  for (let i = picks.length - 1; i >= 0; i--) if (conflict(picks.at(i), transition)) picks.removeAt(i);
  picks.push(transition);
}

function pickAtLeaves(run: Interpreter, machine: Machine, state: CompiledState, event: number): void {
  const child = state.form === "compound" ? activeChild(run, state) : undefined;
  if (child) pickAtLeaves(run, machine, child, event);
  else if (state.form === "parallel") {
    for (let i = 0; i < state.children.length; i++) pickAtLeaves(run, machine, state.children[i]!, event);
  } else {
    const transition = innermostEnabled(run, state, event);
    if (transition) offer(run, machine, transition);
  }
}

function microstep(run: Interpreter, machine: Machine, event: number): boolean {
  run.beforeRound(machine, event);
  machine.picks.length = 0;
  pickAtLeaves(run, machine, machine.root, event);
  takePicks(run, machine);
  return machine.picks.length > 0;
}

/** Handles `event`, if there is one, and then eventless transitions and raised events until nothing more happens. */
export function macrostep(run: Interpreter, machine: Machine, event: number): void {
  const { raised, root, picks } = machine;
  if (event !== NO_EVENT) microstep(run, machine, event);
  let cycle: Set<string> | undefined;
  let handled = 0;
  for (let steps = 0; activeChild(run, root)?.form !== "final"; steps++) {
    if (!microstep(run, machine, NO_EVENT)) {
      if (handled === raised.length) break;
      microstep(run, machine, raised.at(handled++));
    }
    if (steps < LIMITS.microsteps - STEPS_NAMED) continue;
    cycle ??= new Set();
    for (let i = 0; i < picks.length; i++) cycle.add(picks.at(i).id);
    if (steps < LIMITS.microsteps) continue;
    run.report("error", root, `These transitions go round without end within a tick: ${[...cycle].join(", ")}.`);
    break;
  }
  raised.length = 0;
}
