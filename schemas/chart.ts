import { toList } from "../common/records.ts";
import type { BehaviourNode, State, Transition } from "./formats/behaviour-types.ts";
import type { JsonPath } from "./problems/problem.ts";

export type StateKind = "atomic" | "compound" | "parallel" | "final" | "history";

/** A state that is not disabled, or the machine itself. */
export interface ChartState {
  element: State;
  path: JsonPath;
  kind: StateKind;
  parent: ChartState | undefined;
  /** Without the history states. */
  children: ChartState[];
  histories: ChartState[];
}

export interface ChartTransition {
  element: Transition;
  path: JsonPath;
  source: ChartState;
  /** Without ids that name nothing. */
  targets: ChartState[];
}

export function isInside(state: ChartState, ancestor: ChartState): boolean {
  for (let above = state.parent; above; above = above.parent) if (above === ancestor) return true;
  return false;
}

/** Two states can be entered together only in different regions of a parallel state. */
export function canBeTogether(first: ChartState, second: ChartState): boolean {
  const [a, b] = [first, second].map((state) => (state.kind === "history" ? state.parent : state));
  if (!a || !b || a === b || isInside(a, b) || isInside(b, a)) return first === second;
  let common = a.parent;
  while (common && !isInside(b, common)) common = common.parent;
  return common?.kind === "parallel";
}

/** One machine with what is disabled taken out: the view that the checks and the runtime share. */
export class Chart {
  readonly root: ChartState;
  /** In file order, without the root. */
  readonly states = new Map<string, ChartState>();
  readonly disabledIds = new Set<string>();

  constructor(machine: BehaviourNode, path: JsonPath) {
    const { id, name, initial, states, transitions } = machine;
    this.root = this.add({ id, name, initial, states, transitions }, path, undefined);
  }

  /** A transition to a disabled state counts as absent. */
  transitionsOf(source: ChartState): ChartTransition[] {
    return (source.element.transitions ?? []).flatMap((element, index) => {
      if (element.disabled || this.namesDisabled(element.to)) return [];
      return [{ element, path: [...source.path, "transitions", index], source, targets: this.named(element.to) }];
    });
  }

  /** Where entering `state` leads, short of stored history. A parallel state enters its other regions as well. */
  defaultTargets(state: ChartState): ChartState[] {
    const { parent, element } = state;
    const holder = state.kind === "history" && parent ? parent : state;
    const named = this.namesDisabled(element.initial) ? [] : this.named(element.initial);
    const initial = named.filter((target) => isInside(target, holder) && !this.isPeerHistory(state, target));
    if (initial.length > 0) return initial;
    const inherited = holder === state ? [] : this.defaultTargets(holder);
    if (inherited.length > 0 && !inherited.includes(state)) return inherited;
    return holder.kind === "parallel" ? holder.children : holder.children.slice(0, 1);
  }

  /** Histories of one parent cannot start at each other: they could go round for ever. */
  isPeerHistory(state: ChartState, target: ChartState): boolean {
    return state.kind === "history" && target.kind === "history" && state.parent === target.parent;
  }

  namesDisabled(ids: string | string[] | undefined): boolean {
    return toList(ids).some((id) => this.disabledIds.has(id));
  }

  private named(ids: string | string[] | undefined): ChartState[] {
    return toList(ids).flatMap((id) => this.states.get(id) ?? []);
  }

  private add(element: State, path: JsonPath, parent: ChartState | undefined): ChartState {
    const state: ChartState = { element, path, parent, kind: element.kind ?? "compound", children: [], histories: [] };
    if (parent) this.states.set(element.id, state);
    for (const [index, child] of (element.states ?? []).entries()) {
      if (child.disabled) {
        this.disable(child);
        continue;
      }
      const added = this.add(child, [...path, "states", index], state);
      (added.kind === "history" ? state.histories : state.children).push(added);
    }
    const isEmptyHolder = state.children.length === 0 && (state.kind === "compound" || state.kind === "parallel");
    if (parent && isEmptyHolder) state.kind = "atomic";
    return state;
  }

  private disable(state: State): void {
    this.disabledIds.add(state.id);
    for (const child of state.states ?? []) this.disable(child);
  }
}
