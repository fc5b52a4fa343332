import { isDeepStrictEqual } from "node:util";
import { getOwn } from "../../../common/records.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import type { LevelObject } from "../../../schemas/formats/level-objects.ts";
import type { Origin } from "../../../schemas/formats/origin.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { targetOfLink } from "../../../schemas/waypoint-links.ts";
import { type Fingerprints, fingerprintsOf } from "./fingerprints.ts";

const NOT_MERGED = ["id", "format", "version", "objects", "editor"];
/** A level's name is Sortie's own: it is the file's at first, and then whatever the designer renames it to. */
const NOT_MERGED_IN_LEVEL = [...NOT_MERGED, "name"];

export interface MergeOptions {
  /** What the level is to remember, but for fingerprints. */
  origin: Origin;
  /** The ids of objects and layers that lack a file which the last import had. They stay as they were. */
  incomplete: ReadonlySet<string>;
  /** Whether the source wins a clash. By default Sortie does, as its value is kept nowhere else. */
  prefersSource: boolean;
  /** Reports something that both sides have changed. */
  clash(what: string): void;
  tell(message: string): void;
}

/** A value, and the base for its next merge. A clash that Sortie wins keeps its old base, so it is reported again. */
interface Merged<T> {
  value: T;
  base: Fingerprints;
}

/** A field that only the source has changed since `base` takes the source's value. */
function mergeFields<T extends object>(
  [mine, theirs]: [T, T],
  base: Fingerprints,
  skipped: readonly string[],
  what: string,
  { prefersSource, clash }: MergeOptions,
): Merged<T> {
  const [own, fresh] = [fingerprintsOf(mine, skipped), fingerprintsOf(theirs, skipped)];
  const value = { ...mine } as Record<string, unknown>;
  const nextBase = { ...fresh };
  for (const key of new Set([...Object.keys(base), ...Object.keys(fresh)])) {
    if (fresh[key] === base[key] || skipped.includes(key)) continue;
    const isClash = own[key] !== base[key] && own[key] !== fresh[key];
    if (isClash) clash(`"${key}" of ${what}`);
    if (!isClash || prefersSource) value[key] = (theirs as Record<string, unknown>)[key];
    else if (base[key] === undefined) delete nextBase[key];
    else nextBase[key] = base[key];
  }
  return { value: value as T, base: nextBase };
}

const fingerprintsOfObject = (object: LevelObject) => fingerprintsOf(object, NOT_MERGED);

function mergeObject(
  mine: LevelObject,
  theirs: LevelObject,
  base: Fingerprints,
  options: MergeOptions,
): Merged<LevelObject> {
  const what = `"${nameOfObject(mine)}"`;
  const fresh = fingerprintsOfObject(theirs);
  if (mine.type === theirs.type) {
    const merged = mergeFields([mine, theirs], base, NOT_MERGED, what, options);
    // A grid's corner belongs with its rows: one side's rows at the other's corner would move every wall.
    return mine.type === "tiles" && merged.base.rows !== fresh.rows ? { value: mine, base } : merged;
  }
  if (isDeepStrictEqual(fresh, base)) return { value: mine, base };
  const isEdited = !isDeepStrictEqual(fingerprintsOfObject(mine), base);
  if (isEdited) options.clash(`${what}, now a ${theirs.type},`);
  return isEdited && !options.prefersSource ? { value: mine, base } : { value: theirs, base: fresh };
}

/** The one of `ids` that this object is, or was made for: the wall "layer-1-4-7" belongs to "layer-1". */
function ownerAmong(ids: ReadonlySet<string>, id: string): string | undefined {
  const words = id.split("-");
  return words.map((_, index) => words.slice(0, index + 1).join("-")).find((start) => ids.has(start));
}

function mergeObjects(mine: LevelObject[], theirs: LevelObject[], oldBases: Origin["objects"], options: MergeOptions) {
  const spared = Object.entries(oldBases ?? {}).filter(([id]) => ownerAmong(options.incomplete, id));
  if (spared.length > 0) {
    options.tell(
      "Walls from the last import are kept as they were, as are objects, wherever they need a missing file.",
    );
  }
  const sparedOwners = new Set(spared.flatMap(([id]) => ownerAmong(options.incomplete, id) ?? []));
  const isSpared = ({ id }: LevelObject) => ownerAmong(sparedOwners, id) !== undefined;
  const fresh = new Map(theirs.filter((object) => !isSpared(object)).map((object) => [object.id, object]));
  const bases = new Map([
    ...Array.from(fresh, ([id, object]) => [id, fingerprintsOfObject(object)] as const),
    ...spared,
  ]);
  const isAsImported = (object: LevelObject) =>
    isDeepStrictEqual(fingerprintsOfObject(object), getOwn(oldBases, object.id));

  const kept = mine.flatMap((object): LevelObject | [] => {
    const [base, update] = [getOwn(oldBases, object.id), fresh.get(object.id)];
    if (!base || isSpared(object)) return object;
    if (update) {
      const merged = mergeObject(object, update, base, options);
      bases.set(object.id, merged.base);
      return merged.value;
    }
    if (isAsImported(object)) return [];
    options.tell(`"${nameOfObject(object)}" is no longer in this file. It is kept, as it was edited in Sortie.`);
    return object;
  });
  // What was deleted in Sortie stays so, until the source changes it.
  const present = new Set(mine.map(({ id }) => id));
  const all = [...kept, ...[...fresh.values()].filter((object) => !present.has(object.id) && !isAsImported(object))];
  const waypoints = new Set(all.flatMap(({ type, id }) => (type === "waypoint" ? id : [])));
  const objects = all.map((object) =>
    object.type === "waypoint"
      ? { ...object, links: object.links?.filter((link) => waypoints.has(targetOfLink(link))) }
      : object,
  );
  return { objects, bases: Object.fromEntries(bases) };
}

/** The level to save: `fresh` from the source, joined with `former` if it was imported before. Both are as saved. */
export function mergeLevel(former: Level | undefined, fresh: Level, options: MergeOptions): Level {
  const base = former?.editor?.origin;
  const addedInSortie = new Set(former?.objects?.flatMap(({ id }) => (getOwn(base?.objects, id) ? [] : id)));
  const freeId = (id: string): string => (addedInSortie.has(id) ? freeId(`${id}-imported`) : id);
  const theirs = (fresh.objects ?? []).map((object) => ({ ...object, id: freeId(object.id) }));
  const { objects, bases } = mergeObjects(former?.objects ?? [], theirs, base?.objects, options);
  const level = mergeFields([former ?? fresh, fresh], base?.fields ?? {}, NOT_MERGED_IN_LEVEL, "the level", options);
  const origin = { ...options.origin, fields: level.base, objects: bases };
  return { ...level.value, objects, editor: { ...level.value.editor, origin } };
}
