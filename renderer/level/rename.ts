import { nameOfPath } from "../../schemas/formats/kinds.ts";
import type { LevelObject } from "../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import { changeAt } from "../../schemas/usages/change-at.ts";
import type { Named } from "../../schemas/usages/usage.ts";
import { documentOf, useDocuments } from "../document/index.ts";
import { removeUnlessUsed } from "../refactor/dialogs.tsx";
import { replaceDocuments, usageIndex } from "../refactor/project-edits.ts";

function namedObject(path: string, object: LevelObject, name = nameOfObject(object)): Named {
  return { kind: "object", name, owner: object.type, level: nameOfPath(path) };
}

/** What names the object follows it. Nodes do not while another object, in any level, answers to the old name. */
export function renameObject(path: string, object: LevelObject, name: string | undefined): void {
  const level = documentOf(useDocuments.getState(), "level", path);
  const at = level?.objects?.findIndex(({ id }) => id === object.id) ?? -1;
  if (at < 0) return;
  const documents = usageIndex().renamed(namedObject(path, object), nameOfObject({ ...object, name }));
  replaceDocuments(
    "Rename",
    documents.set(
      path,
      changeAt(documents.get(path) ?? level, ["objects", at, "name"], () => name),
    ),
  );
}

/** Calls `remove`, after listing what still names the objects, if anything does. */
export function removeObjectsUnlessUsed(path: string, ids: readonly string[], remove: () => void): void {
  const objects =
    documentOf(useDocuments.getState(), "level", path)?.objects?.filter(({ id }) => ids.includes(id)) ?? [];
  const usages = objects
    .flatMap((object) => [...new Set([nameOfObject(object), object.id])].map((name) => namedObject(path, object, name)))
    .flatMap((named) => usageIndex().dependantsOf(named))
    .filter(({ file, elementId = "" }) => file !== path || !ids.includes(elementId));
  removeUnlessUsed([...new Set(usages.map(({ name }) => name))].join(", "), usages, remove);
}
