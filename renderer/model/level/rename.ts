import { entryCalled } from "../../../schemas/cast.ts";
import { nameOfPath } from "../../../schemas/formats/kinds.ts";
import type { LevelObject } from "../../../schemas/formats/level-objects.ts";
import { findObject, nameOfObject } from "../../../schemas/level-names.ts";
import { changeAt } from "../../../schemas/usages/change-at.ts";
import type { Named } from "../../../schemas/usages/usage.ts";
import { projectOf, useDocuments } from "../document/index.ts";
import { changeUnlessUsed, removeUnlessUsed } from "../questions/ask-first.ts";
import { brokenBy, replaceDocuments, usageIndex } from "../refactor/project-edits.ts";
import { levelAt } from "./level-file.ts";

function namedObject(path: string, object: LevelObject, name = nameOfObject(object)): Named {
  return { kind: "object", name, owner: object.type, level: nameOfPath(path) };
}

/** Why the object cannot have that name: what names it, or its namesake, could then find the wrong one. */
export function objectNameFault(path: string, object: LevelObject, name: string | undefined): string | undefined {
  const to = nameOfObject({ ...object, name });
  const others = levelAt(path)?.objects?.filter(({ id, type }) => type === object.type && id !== object.id);
  const isUsed = (each: string) => usageIndex().usagesOf(namedObject(path, object, each)).length > 0;
  if (to === nameOfObject(object)) return undefined;
  if (findObject(others ?? [], to) && (isUsed(to) || isUsed(nameOfObject(object))))
    return `Another ${object.type} in this level is called ${to}.`;
  const scenarios = object.agentType ? [...projectOf(useDocuments.getState()).scenario] : [];
  const rival = scenarios.find(([, scenario]) => scenario.level === nameOfPath(path) && entryCalled(scenario, to));
  return rival && `The scenario "${rival[0]}" has an agent called ${to}.`;
}

/** What names the object follows it. If a node cannot, as it also runs where a namesake is, the user is asked. */
export function renameObject(path: string, object: LevelObject, name: string | undefined): void {
  const renamed = () => {
    const documents = usageIndex().renamed(namedObject(path, object), nameOfObject({ ...object, name }));
    const place = levelAt(path)?.objects?.findIndex(({ id }) => id === object.id) ?? -1;
    if (place < 0) return new Map<string, unknown>();
    return documents.set(
      path,
      changeAt(documents.get(path) ?? levelAt(path), ["objects", place, "name"], () => name),
    );
  };
  changeUnlessUsed("Rename", renamed(), () => replaceDocuments("Rename", renamed()));
}

/** Calls `remove`, after listing what still names the objects, if anything does. */
export function removeObjectsUnlessUsed(path: string, ids: readonly string[], remove: () => void): void {
  const level = levelAt(path);
  const objects = level?.objects?.filter(({ id }) => !ids.includes(id));
  const usages = brokenBy(new Map([[path, { ...level, objects }]]));
  removeUnlessUsed([...new Set(usages.map(({ name }) => name))].join(", "), usages, remove);
}
