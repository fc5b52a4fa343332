import { getOwn, isRecord, setOwn } from "../../common/records.ts";
import { Elements, isSame } from "./elements.ts";
import type { Versions } from "./merge.ts";

/** Fields that may hold an id's letters without referring to its element. */
const NOT_REFERENCES = new Set(["id", "type", "name", "note", "positions"]);

/** Whether any text in a document may refer to the element with that id. */
export function mayReferTo(value: unknown, id: string): boolean {
  if (typeof value === "string") return value.includes(id);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, field]) => !NOT_REFERENCES.has(key) && mayReferTo(field, id));
}

/**
 * Ids are counted up, so two people who each draw a wall both get "wall-5". Mine then takes a free id, in place,
 * unless something refers to it or both gave theirs the same name.
 */
export function renumberMyAdditions({ base, mine, theirs }: Versions, isReferredTo: (id: string) => boolean): void {
  const [before, my, their] = [new Elements(base).byId, new Elements(mine).byId, new Elements(theirs).byId];
  const positions = isRecord(mine) && isRecord(mine.editor) ? mine.editor.positions : undefined;
  const taken = new Set([...before.keys(), ...my.keys(), ...their.keys()]);
  for (const [id, element] of my) {
    const rival = their.get(id);
    if (!rival || before.has(id) || isSame(element, rival)) continue;
    if ((element.name && element.name === rival.name) || isReferredTo(id)) continue;
    const stem = id.replace(/-\d+$/, "");
    let number = 2;
    while (taken.has(`${stem}-${number}`)) number++;
    element.id = `${stem}-${number}`;
    taken.add(element.id);
    if (!isRecord(positions) || !getOwn(positions, id)) continue;
    setOwn(positions, element.id, positions[id]);
    delete positions[id];
  }
}
