import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import { documentOf, useDocuments } from "../document/index.ts";
import { indexOf, lineage, nameOf } from "../graph/scene/behaviour-index.ts";
import { usageIndex } from "../refactor/project-edits.ts";
import { removeUnlessUsed } from "./ask-first.ts";

/** Calls `remove`, after listing the scenarios' checks that name a state among these elements or inside one, if any do. */
export function removeElementsUnlessChecked(path: string, ids: readonly string[], remove: () => void): void {
  const behaviour = documentOf(useDocuments.getState(), "behaviour", path);
  const chosen = new Set(ids);
  const states = [...(behaviour ? indexOf(behaviour).values() : [])].filter(
    (visit) => visit.kind === "state" && lineage(visit).some(({ element }) => chosen.has(element.id)),
  );
  const titles = new Map(states.map(({ element }) => [element.id, nameOf(element)]));
  const usages = (titles.size > 0 ? usageIndex().all : []).filter(
    ({ kind, name, owners, file }) =>
      kind === "state" && file !== path && titles.has(name) && owners.includes(nameOfPath(path)),
  );
  removeUnlessUsed([...new Set(usages.map(({ name }) => titles.get(name)))].join(", "), usages, remove);
}
