import type { Interpreter } from "../core/interpreter.ts";
import { type CompiledState, type CompiledTransition, contains, type Machine, type ScratchList } from "./model.ts";

function recall(
  run: Interpreter,
  history: CompiledState,
  state: CompiledState,
  into: ScratchList<CompiledState>,
): void {
  const stored = run.base + history.storeAt - history.parent!.insideFrom;
  for (let i = 0; i < state.children.length; i++) {
    const child = state.children[i]!;
    if (run.memory[stored + child.slot] !== child.index) continue;
    if (history.deep && child.children.length > 0) recall(run, history, child, into);
    else into.push(child);
  }
}

function resolveInto(run: Interpreter, targets: readonly CompiledState[], into: ScratchList<CompiledState>): void {
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i]!;
    if (target.form !== "history") into.push(target);
    else if (target.parent!.children.length === 0) into.push(target.parent!);
    else if (run.memory[run.base + target.storeAt] === 0) resolveInto(run, target.initial, into);
    else recall(run, target, target.parent!, into);
  }
}

/** `targets` with each history state replaced by what it stands for now. The list is reused. */
export function resolve(
  run: Interpreter,
  machine: Machine,
  targets: readonly CompiledState[],
): ScratchList<CompiledState> {
  machine.resolved.length = 0;
  resolveInto(run, targets, machine.resolved);
  return machine.resolved;
}

type States = { length: number; at(index: number): CompiledState | undefined };

function containsAll(ancestor: CompiledState, states: States): boolean {
  for (let i = 0; i < states.length; i++) if (!contains(ancestor, states.at(i)!)) return false;
  return true;
}

/** The innermost compound state that a transition to `targets` does not leave. */
export function domainOf({ source, internal }: CompiledTransition, targets: States): CompiledState {
  if (internal && source.form === "compound" && containsAll(source, targets)) return source;
  let domain = source.parent ?? source;
  while (domain.parent && !(domain.form === "compound" && containsAll(domain, targets))) domain = domain.parent;
  return domain;
}

/** Brings `transition.domain` up to date. */
export function aim(run: Interpreter, machine: Machine, transition: CompiledTransition): void {
  if (transition.aimsAtHistory) transition.domain = domainOf(transition, resolve(run, machine, transition.targets));
}

/** Whether two aimed transitions would exit a state in common. */
export function conflict({ domain: a }: CompiledTransition, { domain: b }: CompiledTransition): boolean {
  return a !== undefined && b !== undefined && (a === b || contains(a, b) || contains(b, a));
}

/** Beyond this, a list for each transition would take more memory than it saves time. */
const MOST_REGIONS = 32;

/** The states entered inside `domain` on the way to `targets`, in order. Nothing if a history state has a say. */
export function fixedEntries(domain: CompiledState, targets: readonly CompiledState[]): CompiledState[] | undefined {
  const inside = targets.filter((target) => contains(domain, target));
  const aims = inside.length > 0 ? inside : domain.initial;
  const isParallel = domain.form === "parallel";
  if (aims.some(({ form }) => form === "history") || (isParallel && domain.children.length > MOST_REGIONS))
    return undefined;
  let toward = aims[0];
  while (toward && toward.parent !== domain) toward = toward.parent;
  const entered: CompiledState[] = [];
  for (const child of isParallel ? domain.children : toward ? [toward] : []) {
    const below = fixedEntries(child, aims);
    if (!below) return undefined;
    entered.push(child, ...below);
  }
  return entered;
}
