import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import type { Visit } from "../../../../schemas/walk.ts";
import { type EditOptions, editFile, plain, Refusal, select, setField } from "../../document/index.ts";
import { indexOf, valueAt } from "../scene/behaviour-index.ts";

// The functions in this folder change a draft of a behaviour. One that throws a Refusal has changed nothing.

type ElementOf<Kind extends Visit["kind"]> = Extract<Visit, { kind: Kind }>["element"];

/** One undo step. If `recipe` returns an id, that element is then selected. */
export function editBehaviour(
  path: string,
  label: string,
  recipe: (draft: Behaviour) => unknown,
  options?: EditOptions,
): string | undefined {
  let result: unknown;
  const isDone = editFile(
    "behaviour",
    path,
    label,
    (draft) => {
      result = recipe(draft);
    },
    options,
  );
  if (!isDone || typeof result !== "string") return undefined;
  select(path, [result]);
  return result;
}

export function visitOf(draft: Behaviour, id: string): Visit {
  const visit = indexOf(draft).get(id);
  if (!visit) throw new Refusal(`"${id}" is no longer in this behaviour.`);
  return visit;
}

/** The element itself, to be changed. */
export function draftOf<Kind extends Visit["kind"]>(draft: Behaviour, id: string): ElementOf<Kind> {
  return valueAt(draft, visitOf(draft, id).path);
}

/** Undefined removes a field. */
export function setFields<Kind extends Visit["kind"]>(
  draft: Behaviour,
  id: string,
  fields: Partial<ElementOf<Kind>>,
): void {
  const element = draftOf(draft, id);
  for (const [key, value] of Object.entries(fields)) setField(element, key, value);
}

export function slugOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** `stem`, or `stem` and the first number that makes it free. */
export function freeName(stem: string, isTaken: (name: string) => boolean, separator = "-"): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}${separator}${number}`;
  return name;
}

/** For each draft, the ids of what is being pasted, which may not have joined it yet. */
const reserved = new WeakMap<Behaviour, ReadonlySet<string>>();

export function reserveIds(draft: Behaviour, ids: Iterable<string>): void {
  reserved.set(draft, new Set([...(reserved.get(draft) ?? []), ...ids]));
}

export function isIdTaken(draft: Behaviour): (id: string) => boolean {
  const index = indexOf(draft);
  return (id) => index.has(id) || Boolean(reserved.get(draft)?.has(id));
}

export function freshId(draft: Behaviour, words: string): string {
  return freeName(slugOf(words) || "item", isIdTaken(draft));
}

/** Undefined forgets a position. */
export function setPositions(draft: Behaviour, changes: Iterable<readonly [string, Point | undefined]>): void {
  const positions = new Map(Object.entries(plain(draft.editor?.positions) ?? {}));
  let hasChanged = false;
  for (const [key, point] of changes) {
    if (String(point) === String(positions.get(key))) continue;
    hasChanged = true;
    if (point) positions.set(key, point);
    else positions.delete(key);
  }
  if (!hasChanged) return;
  draft.editor ??= {};
  draft.editor.positions = Object.fromEntries(positions);
}

/** Takes an element out of whatever holds it. It comes as a draft, so that it can be changed wherever it is put next. */
export function takeOut<Kind extends Visit["kind"]>(draft: Behaviour, id: string): ElementOf<Kind> {
  const element = draftOf<Kind>(draft, id);
  takeOutAt(draft, visitOf(draft, id));
  return element;
}

export function takeOutAt(draft: Behaviour, { path, parent }: Visit): void {
  if (path.length === 1)
    throw new Refusal("A behaviour needs its root. You can change the root's type in the inspector.");
  const held = parent || path[0] === "background" ? path : path.slice(0, -1);
  const holder = valueAt<object>(draft, held.slice(0, -1));
  if (Array.isArray(holder)) holder.splice(Number(held.at(-1)), 1);
  else setField(holder, String(held.at(-1)), undefined);
}

/** Moves a child, transition or action within its list. `place` counts from 0. */
export function reorder(draft: Behaviour, id: string, place: number): void {
  const { path } = visitOf(draft, id);
  const list = valueAt<unknown>(draft, path.slice(0, -1));
  if (Array.isArray(list) && path.at(-1) !== place) list.splice(place, 0, ...list.splice(Number(path.at(-1)), 1));
}
