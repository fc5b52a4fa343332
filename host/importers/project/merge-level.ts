import { isDeepStrictEqual } from "node:util";
import { getOwn } from "../../../common/records.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObject } from "../../../schemas/formats/level-objects.ts";
import type { Origin } from "../../../schemas/formats/origin.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { targetOfLink } from "../../../schemas/waypoint-links.ts";
import { type Fingerprints, fingerprintsOf } from "./origins.ts";

const NOT_MERGED = ["id", "format", "version", "objects", "editor"];

type Tell = (message: string) => void;

/** A field that the source has changed since `base` takes the source's value. Any other stays as it is in Sortie. */
function mergeFields<T extends object>(mine: T, theirs: T, base: Fingerprints, what: string, tell: Tell): T {
  const [own, fresh] = [fingerprintsOf(mine, NOT_MERGED), fingerprintsOf(theirs, NOT_MERGED)];
  const merged = { ...mine } as Record<string, unknown>;
  for (const key of new Set([...Object.keys(base), ...Object.keys(fresh)])) {
    if (fresh[key] === base[key]) continue;
    if (own[key] !== base[key] && own[key] !== fresh[key]) {
      tell(`"${key}" of ${what} was changed both here and in Sortie. It now has this file's value.`);
    }
    merged[key] = (theirs as Record<string, unknown>)[key];
  }
  return merged as T;
}

function mergeObjects(mine: LevelObject[], theirs: LevelObject[], bases: Origin["objects"], tell: Tell): LevelObject[] {
  const fresh = new Map(theirs.map((object) => [object.id, object]));
  const isAsImported = (object: LevelObject) =>
    isDeepStrictEqual(fingerprintsOf(object, NOT_MERGED), getOwn(bases, object.id));
  const kept = mine.flatMap((object): LevelObject | [] => {
    const [base, update] = [getOwn(bases, object.id), fresh.get(object.id)];
    const what = `"${nameOfObject(object)}"`;
    if (!base) return object;
    if (update?.type === object.type) return mergeFields(object, update, base, what, tell);
    if (update && isAsImported(update)) return object;
    if (isAsImported(object)) return update ?? [];
    if (update) tell(`${what} has become a ${update.type} here, so its edits in Sortie no longer apply.`);
    else tell(`${what} is no longer in this file. It is kept, as it was edited in Sortie.`);
    return update ?? object;
  });
  // What was deleted in Sortie stays so, until the source changes it.
  const present = new Set(mine.map(({ id }) => id));
  const objects = [...kept, ...theirs.filter((object) => !present.has(object.id) && !isAsImported(object))];
  const waypoints = new Set(objects.flatMap(({ type, id }) => (type === "waypoint" ? id : [])));
  return objects.map((object) =>
    object.type === "waypoint"
      ? { ...object, links: object.links?.filter((link) => waypoints.has(targetOfLink(link))) }
      : object,
  );
}

/** A tileset or template that could not be read may be what made these solid, so their absence from `fresh` says nothing. */
function wallsAbsentFrom(fresh: Level, former: Level | undefined): LevelObject[] {
  const present = new Set(fresh.objects?.map(({ id }) => id));
  return (former?.objects ?? []).filter(
    ({ id, type }) =>
      (type === "tiles" || type === "wall") && getOwn(former?.editor?.origin?.objects, id) && !present.has(id),
  );
}

/** The level to save: `fresh` from the source, joined with `former` if it was imported before. Both are as saved. */
export function mergeLevel(
  former: Level | undefined,
  fresh: Level,
  from: Origin,
  lacksFiles: boolean,
  tell: Tell,
): Level {
  const base = former?.editor?.origin;
  const addedInSortie = new Set(former?.objects?.flatMap(({ id }) => (getOwn(base?.objects, id) ? [] : id)));
  const freeId = (id: string): string => (addedInSortie.has(id) ? freeId(`${id}-imported`) : id);
  const objects = (fresh.objects ?? []).map((object) => ({ ...object, id: freeId(object.id) }));
  const origin: Origin = {
    ...from,
    fields: fingerprintsOf(fresh, NOT_MERGED),
    objects: Object.fromEntries(objects.map((object) => [object.id, fingerprintsOf(object, NOT_MERGED)])),
  };
  if (!former) return { ...fresh, editor: { ...fresh.editor, origin } };
  const spared = new Set(lacksFiles ? wallsAbsentFrom(fresh, former).map(({ id }) => id) : []);
  if (spared.size > 0) tell("Walls from the last import are kept as they were, since files are missing.");
  const bases = Object.entries(base?.objects ?? {});
  const toMerge = Object.fromEntries(bases.filter(([id]) => !spared.has(id)));
  const forLater = Object.fromEntries(bases.filter(([id]) => spared.has(id)));
  return {
    ...mergeFields(former, fresh, base?.fields ?? {}, "the level", tell),
    objects: mergeObjects(former.objects ?? [], objects, toMerge, tell),
    editor: { ...former.editor, origin: { ...origin, objects: { ...forLater, ...origin.objects } } },
  };
}
