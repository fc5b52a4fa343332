import { create } from "zustand";
import { getOwn, toList } from "../../../common/records.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import { HELD_BY, type Visit } from "../../../schemas/walk.ts";
import { catalogue, type DocumentState, documentOf, useDocuments } from "../document/index.ts";
import { indexOf } from "../graph/scene/behaviour-index.ts";
import type { Named } from "../world/named.ts";

/** What a node's parameters name in a level. */
function namedBy(node: BehaviourNode): (Named & { param: string })[] {
  return Object.entries(catalogue.nodes.get(node.type)?.params ?? {}).flatMap(([param, { refersTo }]) => {
    const name = getOwn(node.params, param);
    if (!refersTo || typeof name !== "string") return [];
    return [{ param, name, type: "object" in refersTo ? refersTo.object : refersTo.file }];
  });
}

// An edit replaces only the elements on the way down to it, so the rest are not gone through again.
const known = new WeakMap<Visit["element"], { nodes: unknown; named: Named[] }>();

function namedWithin(kind: Visit["kind"], element: Visit["element"]): Named[] {
  const { nodes } = catalogue;
  const before = known.get(element);
  if (before?.nodes === nodes) return before.named;
  const inner = HELD_BY[kind].flatMap(({ field, heldKind }) =>
    toList<Visit["element"]>(Reflect.get(element, field)).flatMap((held) => namedWithin(heldKind, held)),
  );
  const named = kind === "node" ? [...namedBy(element as BehaviourNode), ...inner] : inner;
  known.set(element, { nodes, named });
  return named;
}

function namedBySelection(state: DocumentState): Named[] | undefined {
  const { path, ids } = state.selection;
  // It outlasts a switch to the level's tab, which is where it is wanted.
  if (ids.length === 0) return documentOf(state, "level", path) ? undefined : [];
  const behaviour = documentOf(state, "behaviour", path);
  const visits = behaviour ? ids.flatMap((id) => indexOf(behaviour).get(id) ?? []) : [];
  return [...new Set(visits.flatMap(({ kind, element }) => namedWithin(kind, element)))];
}

/** What the selected nodes, and those inside the selected states, name. */
export const useNamed = create<readonly Named[]>(() => []);

useDocuments.subscribe((now, before) => {
  if (now.selection === before.selection && now.files === before.files) return;
  const named = namedBySelection(now);
  if (named && JSON.stringify(named) !== JSON.stringify(useNamed.getState())) useNamed.setState(named, true);
});
