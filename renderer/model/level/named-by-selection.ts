import { create } from "zustand";
import { getOwn } from "../../../common/records.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { Visit } from "../../../schemas/walk.ts";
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

function namedBySelection(state: DocumentState): Named[] | undefined {
  const { path, ids } = state.selection;
  // It outlasts a switch to the level's tab, which is where it is wanted.
  if (ids.length === 0) return documentOf(state, "level", path) ? undefined : [];
  const behaviour = documentOf(state, "behaviour", path);
  const selected = new Set(ids);
  const isWithin = (visit: Visit | undefined): boolean =>
    visit !== undefined && (selected.has(visit.element.id) || isWithin(visit.parent));
  return [...(behaviour ? indexOf(behaviour).values() : [])].flatMap((visit) =>
    visit.kind === "node" && visit.element.params && isWithin(visit) ? namedBy(visit.element) : [],
  );
}

/** What the selected nodes, and those inside the selected states, name. */
export const useNamed = create<readonly Named[]>(() => []);

useDocuments.subscribe((now, before) => {
  if (now.selection === before.selection && now.files === before.files) return;
  const named = namedBySelection(now);
  if (named && JSON.stringify(named) !== JSON.stringify(useNamed.getState())) useNamed.setState(named, true);
});
