// A transition's domain is the innermost compound state that it does not leave: all inside it is exited, and entered anew.
import { Condition } from "../code/values.ts";
import type { State, Transition } from "../core/elements.ts";
import { ancestry } from "./active.ts";

/** One way for a transition to go. It has several if it leads to a history from inside that history's parent. */
export interface Move {
  transition: Transition;
  /** None for a transition with no target. */
  domain: State | undefined;
  /** Whether this is the way, given that none before it is. */
  applies: Condition;
}

export function hasStored(history: State): Condition {
  return history.stored.part(0).isTrue;
}

/** Whether all that `target` stands for now lies inside `state`. */
function leadsInside(target: State, state: State): Condition {
  if (target.form !== "history") return Condition.of(state.contains(target));
  const parent = target.parent!;
  if (parent.children.length === 0) return Condition.of(state.contains(parent));
  if (!parent.contains(state)) return Condition.of(state === parent || state.contains(parent));
  const byDefault = Condition.all(target.initial.map((each) => leadsInside(each, state)));
  const above = ancestry(state.parent, parent.parent);
  const branchesAbove = above.some(({ form, children }) => form === "parallel" && children.length > 1);
  const storedMark = target.stored.part(state.slot!.at - parent.inside.at);
  const byMemory = target.isDeep && !branchesAbove ? storedMark.is(state.mark) : Condition.of(false);
  if (byDefault.constant === false && byMemory.constant === false) return byMemory;
  return hasStored(target).and(byMemory).or(hasStored(target).not.and(byDefault));
}

export function movesOf(transition: Transition): Move[] {
  const { source, targets, isInternal } = transition;
  if (targets.length === 0) return [{ transition, domain: undefined, applies: Condition.of(true) }];
  const moves: Move[] = [];
  for (const domain of ancestry(isInternal || !source.parent ? source : source.parent)) {
    if (domain.form !== "compound") continue;
    const applies = Condition.all(domain.parent ? targets.map((target) => leadsInside(target, domain)) : []);
    if (applies.constant !== false) moves.push({ transition, domain, applies });
    if (applies.constant) break;
  }
  return moves;
}
