import { toList } from "../../../../common/records.ts";
import { readProjectFile } from "../../../../schemas/files/read.ts";
import type { Behaviour, BehaviourNode, Variable } from "../../../../schemas/formats/behaviour-types.ts";
import { pathFor } from "../../../../schemas/formats/kinds.ts";
import { isSameKind } from "../../../../schemas/formats/shapes.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { localMentions } from "../../../../schemas/usages/mentions.ts";
import { inRespellingOrder, respell } from "../../../../schemas/usages/respell.ts";
import type { Mention } from "../../../../schemas/usages/usage.ts";
import { type Visit, walkBehaviour } from "../../../../schemas/walk.ts";
import { catalogue, projectOf, Refusal, useDocuments, withEntry } from "../../document/index.ts";
import { indexOf, outermost } from "../scene/behaviour-index.ts";
import { anyStateKey } from "../scene/state-faces.ts";
import { readablesOf } from "../scene/wording.ts";
import { freeName, reserveIds, setPositions } from "./basics.ts";
import { cardsOfNote, freshNoteId } from "./note-edits.ts";

// A clipping is a behaviour whose root only holds what was copied. So it is checked and migrated like any file.

const HOLDER = { id: "/", type: "clipping" };

export function visitsIn({
  root,
  background = [],
  editor,
}: Pick<Behaviour, "root" | "background" | "editor">): Visit[] {
  return [root, ...background, ...(editor?.loose ?? []).map(({ node }) => node)].flatMap((node) => walkBehaviour(node));
}

/** Where a behaviour or clipping names its own variables, senses and states. */
export function mentionsIn(behaviour: Behaviour): Mention[] {
  return localMentions(behaviour, projectOf(useDocuments.getState()), catalogue);
}

/** The elements with all that they hold and need. `places` come before the file's own positions. */
export function clip(
  behaviour: Behaviour,
  ids: readonly string[],
  places: Iterable<readonly [string, Point]> = [],
): Behaviour {
  const { format, version, body, variables = {}, editor = {} } = behaviour;
  const chosen = outermost(behaviour, ids);
  const root: BehaviourNode = {
    ...HOLDER,
    children: chosen.flatMap((visit) => (visit.kind === "node" ? visit.element : [])),
    states: chosen.flatMap((visit) => (visit.kind === "state" ? visit.element : [])),
    transitions: chosen.flatMap((visit) => (visit.kind === "transition" ? visit.element : [])),
  };
  const held = new Set(walkBehaviour(root).map(({ element }) => element.id));
  // The set grows as it is gone through, since unattached nodes may hold states with unattached nodes of their own.
  const loose: NonNullable<typeof editor.loose> = [];
  for (const id of held) {
    for (const entry of editor.loose ?? []) {
      if (entry.canvas !== id) continue;
      loose.push(entry);
      for (const { element } of walkBehaviour(entry.node)) held.add(element.id);
    }
  }
  const keys = new Set([...held].flatMap((id) => [id, anyStateKey(id)]));
  const mentions = mentionsIn({ ...behaviour, root, background: [], editor: { loose } });
  const used = new Set(mentions.flatMap(({ kind, name }) => (kind === "variable" ? name : [])));
  const notes = editor.notes?.filter((note) => {
    const cards = cardsOfNote(note);
    return cards.length > 0 ? cards.every((id) => held.has(id)) : held.has(note.canvas ?? "") || ids.includes(note.id);
  });
  return {
    format,
    version,
    body,
    variables: Object.fromEntries(Object.entries(variables).filter(([name]) => used.has(name))),
    root,
    editor: {
      positions: Object.fromEntries(
        [...Object.entries(editor.positions ?? {}), ...places].filter(([key]) => keys.has(key)),
      ),
      collapsed: editor.collapsed?.filter((id) => held.has(id)),
      loose,
      notes: notes?.map((note) => (held.has(note.canvas ?? "") ? note : { ...note, canvas: undefined })),
    },
  };
}

/** A whole behaviour as a clipping of its root. */
export function asClipping(behaviour: Behaviour): Behaviour {
  if (behaviour.background?.length)
    throw new Refusal(
      "That behaviour has a background, which runs beside its root and has no place in a tree. Run it as a subtree.",
    );
  return behaviour.root.type === HOLDER.type
    ? behaviour
    : { ...behaviour, root: { ...HOLDER, children: [behaviour.root] } };
}

export function readClipping(text: string): Behaviour {
  if (!text.includes("sortie.behaviour")) throw new Refusal("The clipboard holds no states or nodes.");
  const file = readProjectFile(pathFor("behaviour", "clipboard"), text);
  if (file.kind === "behaviour" && file.document) return asClipping(file.document);
  throw new Refusal(`The clipboard cannot be pasted. ${file.problems[0]?.message ?? ""}`);
}

/** Declares a variable under a name that is free, and returns that name. */
export function declare(draft: Behaviour, name: string, variable: Variable, alsoTaken: readonly string[]): string {
  const known = readablesOf(draft);
  const free = freeName(name, (each) => known.has(each) || (each !== name && alsoTaken.includes(each)), "");
  const { scope, ...rest } = structuredClone(variable);
  draft.variables = withEntry(draft.variables, free, scope && scope !== "input" ? { ...rest, scope } : rest);
  return free;
}

/** Declares those that the behaviour lacks. One whose name is taken by another type gets a new name. */
export function bringVariables(draft: Behaviour, { variables = {} }: Behaviour): Map<string, string> {
  const known = readablesOf(draft);
  const lacking = Object.entries(variables).filter(([name, variable]) => {
    const own = known.get(name);
    return !own || !isSameKind(own, variable);
  });
  return new Map(lacking.map(([name, variable]) => [name, declare(draft, name, variable, Object.keys(variables))]));
}

/**
 * A copy of the clipping's root, with ids that are free in `draft` and the links among them following. Its editor data
 * goes into `draft`; the caller puts the elements in their places. `canvas` is where its outermost comments go, and
 * `state` where its outermost unattached nodes do.
 */
export function graft(
  draft: Behaviour,
  clipping: Behaviour,
  variables: ReadonlyMap<string, string>,
  { canvas, state }: { canvas?: string; state?: string },
): BehaviourNode {
  const copy = structuredClone(clipping);
  const visits = visitsIn(copy).slice(1);
  const taken = new Set(indexOf(draft).keys());
  const ids = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const { element } of visits) {
    let id = element.id;
    const stem = id.replace(/-\d+$/, "");
    while (taken.has(id)) id = `${stem}-${counts.set(stem, (counts.get(stem) ?? 1) + 1).get(stem)}`;
    taken.add(id);
    if (!ids.has(element.id)) ids.set(element.id, id);
    element.id = id;
  }
  reserveIds(draft, ids.values());
  const follow = (id: string) => ids.get(id) ?? id;
  const followAll = (link: string | string[]) => (Array.isArray(link) ? toList(link).map(follow) : follow(link));
  for (const { kind, element } of visits) {
    if (kind === "transition") element.to &&= followAll(element.to);
    else element.initial &&= followAll(element.initial);
  }
  const { root, editor = {} } = inRespellingOrder(mentionsIn(copy)).reduce((renamed, mention) => {
    const to = (mention.kind === "state" ? ids : variables).get(mention.name) ?? mention.name;
    return to === mention.name ? renamed : respell(renamed, mention, to);
  }, copy);

  const keys = new Map([...ids].flatMap(([old, id]) => [[old, id] as const, [anyStateKey(old), anyStateKey(id)]]));
  setPositions(
    draft,
    Object.entries(editor.positions ?? {}).flatMap(([key, at]) =>
      keys.has(key) ? [[keys.get(key) ?? key, at] as const] : [],
    ),
  );
  draft.editor ??= {};
  const data = draft.editor;
  if (editor.collapsed?.length) data.collapsed = [...(data.collapsed ?? []), ...editor.collapsed.map(follow)];
  for (const entry of editor.loose ?? [])
    data.loose = [...(data.loose ?? []), { ...entry, canvas: ids.get(entry.canvas ?? "") ?? state }];
  for (const note of editor.notes ?? []) {
    const links = { around: note.around?.map(follow), beside: note.beside && follow(note.beside) };
    const home = cardsOfNote(note).length > 0 ? undefined : (ids.get(note.canvas ?? "") ?? canvas);
    data.notes = [...(data.notes ?? []), { ...note, ...links, id: freshNoteId(draft), canvas: home }];
  }
  return root;
}
