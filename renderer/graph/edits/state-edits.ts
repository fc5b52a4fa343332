import type { Behaviour, State } from "../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { getOwn, toList } from "../../../schemas/records.ts";
import { Refusal, setField } from "../../document/index.ts";
import { indexOf, isWithin, nameOf, valueAt } from "../model/behaviour-index.ts";
import type { StateKind } from "../model/looks.ts";
import { draftOf, freeName, freshId, setFields, setPositions, takeOut, visitOf } from "./basics.ts";

/** A machine holds states and transitions in the same fields as a state. */
const holderOf = (draft: Behaviour, id: string): State => draftOf<"state">(draft, id);

function insert(draft: Behaviour, parentId: string, state: State): void {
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

/** The first naming of a state, which nothing points at yet, gives it its id too. */
export function nameNewState(draft: Behaviour, id: string, name: string): string {
  const state = takeOutId(draft, id);
  const next = freshId(draft, name);
  Object.assign(state, { id: next, name });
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

export function toggleCollapsed(draft: Behaviour, id: string): void {
  draft.editor ??= {};
  const collapsed = draft.editor.collapsed ?? [];
  draft.editor.collapsed = collapsed.includes(id) ? collapsed.filter((each) => each !== id) : [...collapsed, id];
}

/** `fromId` is a state, or a machine for a transition from any state. */
export function addTransition(draft: Behaviour, fromId: string, to: string | undefined): string {
  const isAny = visitOf(draft, fromId).kind === "node";
  const id = freshId(draft, `${isAny ? "any" : fromId} ${to === undefined ? "reaction" : `to ${to}`}`);
  const source = holderOf(draft, fromId);
  if (source.kind === "final" || source.kind === "history")
    throw new Refusal(`No transition can leave a ${source.kind} state.`);
  source.transitions ??= [];
  source.transitions.push(to === undefined ? { id } : { id, to });
  return id;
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
