import { getOwn, toList } from "../../../../common/records.ts";
import type { Behaviour, State, Transition } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { plain, Refusal, setField } from "../../document/index.ts";
import { indexOf, isWithin, nameOf, outermost, valueAt } from "../scene/behaviour-index.ts";
import type { StateKind } from "../scene/looks.ts";
import { draftOf, freeName, freshId, setFields, setPositions, slugOf, takeOut, visitOf } from "./basics.ts";

export const NO_WAY_TO_ANY = "Transitions start from Any state; they cannot lead to it.";

/** A machine holds states and transitions in the same fields as a state. */
const holderOf = (draft: Behaviour, id: string): State => draftOf<"state">(draft, id);

export function insert(draft: Behaviour, parentId: string, state: State): void {
  const parent = holderOf(draft, parentId);
  if (parent.kind === "final" || parent.kind === "history")
    throw new Refusal(`A ${parent.kind} state cannot hold other states.`);
  if (state.kind === "history" && visitOf(draft, parentId).kind !== "state") {
    throw new Refusal("A history state belongs inside the state that it remembers. Drop it on one.");
  }
  parent.states ??= [];
  parent.states.push(state);
}

export function addState(
  draft: Behaviour,
  parentId: string,
  kind: StateKind,
  words: string,
  at: Point | undefined,
): string {
  const names = new Set([...indexOf(draft).values()].map(({ element }) => element.name));
  const name = freeName(words, (each) => names.has(each), " ");
  const id = freshId(draft, name);
  insert(draft, parentId, kind === "plain" ? { id, name } : { id, name, kind });
  setPositions(draft, [[id, at]]);
  return id;
}

/** The first naming of a state gives it its id too, and so the transitions that were made with it. */
export function nameNewState(draft: Behaviour, id: string, name: string): string {
  const state = takeOutId(draft, id);
  const next = freshId(draft, name);
  Object.assign(state, { id: next, name });
  for (const { kind, element, path, parent } of indexOf(draft).values()) {
    const key = kind === "transition" ? "to" : "initial";
    if (Reflect.get(element, key) !== id) continue;
    setField(valueAt(draft, path), key, next);
    if (element.id === slugOf(`${parent?.element.id} to ${id}`) && next !== id)
      setField(valueAt(draft, path), "id", freshId(draft, `${parent?.element.id} to ${next}`));
  }
  setPositions(draft, [
    [id, undefined],
    [next, getOwn(draft.editor?.positions, id)?.slice() as Point | undefined],
  ]);
  return next;
}

/** Frees a state's id, so that it may be chosen again. */
function takeOutId(draft: Behaviour, id: string): State {
  const state = holderOf(draft, id);
  state.id = "";
  return state;
}

/** Drops from every `initial` the states that it can no longer lead to. */
export function pruneInitials(draft: Behaviour): void {
  const index = indexOf(draft);
  for (const { element, kind, path, parent } of index.values()) {
    if (kind === "transition" || element.initial === undefined) continue;
    const scope = kind === "state" && element.kind === "history" && parent ? parent.element.id : element.id;
    const left = toList(element.initial).filter((id) => isWithin(index.get(id)?.parent, scope));
    if (left.length < toList(element.initial).length) setField(valueAt(draft, path), "initial", oneOrMore(left));
  }
}

export function oneOrMore(items: readonly string[]): string | string[] | undefined {
  return items.length > 1 ? [...items] : items[0];
}

export function moveState(draft: Behaviour, id: string, parentId: string): void {
  if (visitOf(draft, id).parent?.element.id === parentId) return;
  if (isWithin(visitOf(draft, parentId), id)) throw new Refusal("A state cannot go inside itself.");
  insert(draft, parentId, takeOut<"state">(draft, id));
  pruneInitials(draft);
}

export function makeInitial(draft: Behaviour, id: string): void {
  const { parent } = visitOf(draft, id);
  if (parent) setFields<"state">(draft, parent.element.id, { initial: id });
}

/** Disables them all, or enables them if all were disabled. */
export function toggleDisabled(draft: Behaviour, ids: readonly string[]): void {
  const index = indexOf(draft);
  const visits = ids.flatMap((id) => index.get(id) ?? []);
  const disabled = visits.some(({ element }) => !element.disabled) || undefined;
  for (const { path } of visits) setField(valueAt(draft, path), "disabled", disabled);
}

export function toggleCollapsed(draft: Behaviour, id: string): void {
  draft.editor ??= {};
  const collapsed = draft.editor.collapsed ?? [];
  draft.editor.collapsed = collapsed.includes(id) ? collapsed.filter((each) => each !== id) : [...collapsed, id];
}

/** `fromId` is a state, or a machine for a transition from any state. */
export function addTransition(draft: Behaviour, fromId: string, to: string | undefined): string {
  const isAny = visitOf(draft, fromId).kind === "node";
  const id = freshId(draft, `${isAny ? "any" : fromId} ${to === undefined ? "reaction" : `to ${to}`}`);
  return putTransition(draft, fromId, to === undefined ? { id } : { id, to });
}

export function putTransition(draft: Behaviour, fromId: string, transition: Transition): string {
  const source = holderOf(draft, fromId);
  if (source.kind === "final" || source.kind === "history")
    throw new Refusal(`No transition can leave a ${source.kind} state.`);
  source.transitions ??= [];
  source.transitions.push(transition);
  return transition.id;
}

/** Of several targets, only those in or inside `old` change, if it is given. */
export function retargetTransition(draft: Behaviour, id: string, to: string, old?: string): void {
  if (visitOf(draft, to).kind !== "state") throw new Refusal(NO_WAY_TO_ANY);
  const transition = draftOf<"transition">(draft, id);
  const index = indexOf(draft);
  const others = toList(transition.to).filter((each) => old !== undefined && !isWithin(index.get(each), old));
  transition.to = oneOrMore([...new Set([...others, to])]);
}

/** It becomes the new source's last. */
export function moveTransition(draft: Behaviour, id: string, fromId: string): void {
  if (visitOf(draft, id).parent?.element.id !== fromId) putTransition(draft, fromId, takeOut<"transition">(draft, id));
}

/** The transition leads to `stateId` instead, which goes on to `to` when it is done. */
export function insertOnTransition(draft: Behaviour, id: string, to: string, stateId: string): void {
  const index = indexOf(draft);
  const onward = toList(draftOf<"transition">(draft, id).to).find((each) => isWithin(index.get(each), to)) ?? to;
  retargetTransition(draft, id, stateId, to);
  setFields<"transition">(draft, addTransition(draft, stateId, onward), { done: "any" });
}

/** Final and history states act on their own parent, and side-by-side states run in their order. */
function refuseGroupingThatChangesRun({ kind, states = [] }: State, chosen: readonly State[]): void {
  const tied = chosen.find((state) => state.kind === "final" || state.kind === "history");
  if (tied)
    throw new Refusal(
      `${nameOf(tied)} is a ${tied.kind} state, so in a group it would act on the group instead of its parent.`,
    );
  const shallow = states.find((state) => state.kind === "history" && !state.deep);
  if (shallow && chosen.length > 1 && kind !== "parallel")
    throw new Refusal(
      `${nameOf(shallow)} would remember only the group, and not the state in it. Turn on its “Every level” first.`,
    );
  const places = chosen.map(({ id }) => states.findIndex((state) => state.id === id));
  if (kind === "parallel" && Math.max(...places) - Math.min(...places) >= places.length)
    throw new Refusal("Side-by-side states run in their order, so only neighbours in that order can be grouped.");
}

/** Puts states of one parent into a new state, which the machine starts in if it started in one of them. */
export function wrapStates(draft: Behaviour, ids: readonly string[]): string {
  const chosen = outermost(draft, ids);
  const [first] = chosen;
  if (!first?.parent || chosen.some(({ kind, parent }) => kind !== "state" || parent !== first.parent))
    throw new Refusal("Only states of the same parent can be grouped.");
  const holder = holderOf(draft, first.parent.element.id);
  refuseGroupingThatChangesRun(
    plain(holder),
    chosen.map(({ element }) => element as State),
  );
  const id = addState(draft, holder.id, holder.kind === "parallel" ? "parallel" : "plain", "Group", [0, 0]);
  const inner = chosen.map(({ element }) => element as State);
  const isInner = (state: State) => inner.some((each) => each.id === state.id);
  const siblings = plain(holder.states ?? []);
  const group = { ...(siblings.at(-1) as State), states: inner };
  holder.states = siblings
    .slice(0, -1)
    .flatMap((state) => (state.id === first.element.id ? group : isInner(state) ? [] : state));
  if (inner.some((state) => state.id === holder.initial)) {
    holderOf(draft, id).initial = holder.initial;
    holder.initial = id;
  }
  pruneInitials(draft);
  return id;
}

export function changeKind(draft: Behaviour, id: string, kind: StateKind): void {
  const state = holderOf(draft, id);
  const ends = kind === "final" || kind === "history";
  if (ends && (state.do || state.states?.length || state.transitions?.length))
    throw new Refusal(`A ${kind} state cannot do anything, hold states or have transitions. Remove those first.`);
  if (kind === "history" && visitOf(draft, id).parent?.kind !== "state")
    throw new Refusal("A history state belongs inside the state that it remembers.");
  setField(state, "kind", kind === "plain" ? undefined : kind);
  if (ends) setField(state, "committed", undefined);
  if (kind !== "final") setField(state, "result", undefined);
  if (kind !== "history") setField(state, "deep", undefined);
  if (ends || kind === "parallel") setField(state, "initial", undefined);
}

/** Points a transition at the history of `stateId`, which is made if need be. */
export function resumeAt(draft: Behaviour, transitionId: string, stateId: string): void {
  const state = holderOf(draft, stateId);
  let history = state.states?.find((inner) => inner.kind === "history")?.id;
  if (history === undefined) {
    history = freshId(draft, `${nameOf(state)} history`);
    insert(draft, stateId, { id: history, name: "Resume", kind: "history", deep: true });
  }
  setFields<"transition">(draft, transitionId, { to: history });
}
