import { diff3Merge } from "node-diff3";
import { isRecord } from "../../common/records.ts";
import { isSame } from "./elements.ts";

export type Side = "mine" | "theirs";

/** Comparing two long lists with many equal items takes time by the square of their length. */
export const MOST_ITEMS_COMPARED = 5000;

/** Which side's order a list of ids should take. Undefined if both sides reordered it, each in its own way. */
export function leadingSide(base: string[], mine: string[], theirs: string[]): Side | undefined {
  const [inBase, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)];
  const orderOf = (ids: string[]) => ids.filter((id) => inBase.has(id) && inMine.has(id) && inTheirs.has(id));
  if (isSame(orderOf(mine), orderOf(theirs))) return isSame(base, theirs) ? "mine" : "theirs";
  if (isSame(orderOf(mine), orderOf(base))) return "theirs";
  return isSame(orderOf(theirs), orderOf(base)) ? "mine" : undefined;
}

/** The ids of `leading` in their order. Each id that only `other` has follows its neighbour there. */
export function interleave(leading: string[], other: string[]): string[] {
  const inLeading = new Set(leading);
  const followers = new Map<string | undefined, string[]>([[undefined, []]]);
  let neighbour: string | undefined;
  for (const id of other) {
    if (inLeading.has(id)) {
      neighbour = id;
      followers.set(id, []);
    } else followers.get(neighbour)?.push(id);
  }
  return [undefined, ...leading].flatMap((id) => [...(id === undefined ? [] : [id]), ...(followers.get(id) ?? [])]);
}

/** Merges lists of one length, place by place. Undefined if the lengths differ, or both sides changed one place. */
function mergeInPlace(base: string[], mine: string[], theirs: string[]): string[] | undefined {
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  if (base.some((item, at) => new Set([item, mine[at], theirs[at]]).size === 3)) return undefined;
  return mine.map((item, at) => (item === base[at] ? (theirs[at] ?? item) : item));
}

/** Merges rows of tiles cell by cell, since a row's place is its meaning. Undefined if a side resized the grid, or they clash. */
export function mergeGrid(base: unknown[], mine: unknown[], theirs: unknown[]): string[] | undefined {
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  const cellsOf = (row: unknown) => [...String(row)];
  const rows = base.map((row, at) => mergeInPlace(cellsOf(row), cellsOf(mine[at]), cellsOf(theirs[at]))?.join(""));
  return rows.every((row) => row !== undefined) ? rows : undefined;
}

/** Merges a list whose items have no ids, as version control merges lines. `settle` takes over where both sides changed a stretch. */
export function mergeSequence(
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  settle: (base: unknown[], mine: unknown[], theirs: unknown[]) => unknown[],
): unknown[] {
  if (Math.max(base.length, mine.length, theirs.length) > MOST_ITEMS_COMPARED) return settle(base, mine, theirs);
  const printed = (items: unknown[]) => items.map((item) => JSON.stringify(item));
  const parsed = (texts: string[]) => texts.map((text): unknown => JSON.parse(text));
  return diff3Merge(printed(mine), printed(base), printed(theirs)).flatMap(({ ok, conflict }) => {
    if (!conflict) return parsed(ok);
    const { a, o, b } = conflict;
    const areSeparateAdditions = o.length === 0 && !a.some((item) => b.includes(item));
    if (areSeparateAdditions && parsed([...a, ...b]).every(isRecord)) return parsed([...b, ...a]);
    const neighbours = mergeInPlace(o, a, b);
    return neighbours ? parsed(neighbours) : settle(parsed(o), parsed(a), parsed(b));
  });
}
