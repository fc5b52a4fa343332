// Ids are counted up, so two people who each draw a wall both get "wall-5". One side's then takes a free id.
import { isRecord } from "../../common/records.ts";
import { Elements, isSame } from "./elements.ts";
import type { Versions } from "./merge.ts";

/** Fields whose texts are ids in the same file. They follow an element that gets a new id. */
const ID_FIELDS = new Set(["id", "to", "initial", "links", "branchOf", "collapsed", "around", "beside", "canvas"]);
/** Fields under which the keys are the user's or a node's own, so that a `to` there may mean anything. */
const FREE_FORM = new Set(["params", "properties", "variables"]);
/** Fields that may hold an id's letters without referring to its element. */
const NOT_REFERENCES = new Set(["format", "type", "name", "note", "positions"]);

/** Whether a text in a document may refer to the element with that id, in a way that `withNewIds` would not follow. */
export function mayReferTo(value: unknown, id: string, isFreeForm = false): boolean {
  if (typeof value === "string") return value.includes(id);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, field]) =>
      (isFreeForm || !(NOT_REFERENCES.has(key) || ID_FIELDS.has(key))) &&
      mayReferTo(field, id, isFreeForm || FREE_FORM.has(key)),
  );
}

/** A copy of a document in which elements, and the links to them, have new ids. `field` is the one that holds `value`. */
export function withNewIds(value: unknown, newIds: ReadonlyMap<string, string>, field = ""): unknown {
  const renamed = (id: string) => newIds.get(id) ?? id;
  if (typeof value === "string") return ID_FIELDS.has(field) ? renamed(value) : value;
  if (Array.isArray(value)) return value.map((item) => withNewIds(item, newIds, field));
  if (!isRecord(value) || FREE_FORM.has(field)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) =>
      field === "positions" ? [renamed(key), inner] : [key, withNewIds(inner, newIds, key)],
    ),
  );
}

/**
 * Free ids for those of my new elements whose id the other side has given to another. An element keeps its id, and so
 * clashes, if something refers to it that cannot follow, or if both sides gave theirs the same name.
 */
export function freeIdsForMyAdditions(
  { base, mine, theirs }: Versions,
  isReferredTo: (id: string) => boolean,
): Map<string, string> {
  const [before, their] = [new Elements(base), new Elements(theirs)];
  const taken = new Set([before, their, new Elements(mine)].flatMap(({ byId }) => [...byId.keys()]));
  const newIds = new Map<string, string>();
  // Two elements that looked alike differ once a link in one has followed a new id, so this goes on until none does.
  for (let known = -1; known < newIds.size; ) {
    known = newIds.size;
    const my = new Elements(withNewIds(mine, newIds));
    for (const [id, element] of my.byId) {
      const rival = their.byId.get(id);
      if (!rival || before.byId.has(id) || newIds.has(id)) continue;
      if (isSame(element, rival) && my.holders.get(id) === their.holders.get(id)) continue;
      if ((element.name && element.name === rival.name) || isReferredTo(id)) continue;
      const stem = id.replace(/-\d+$/, "");
      let number = 2;
      while (taken.has(`${stem}-${number}`)) number++;
      newIds.set(id, `${stem}-${number}`);
      taken.add(`${stem}-${number}`);
    }
  }
  return newIds;
}
