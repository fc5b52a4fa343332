// Checks and happenings have no ids. Where both sides changed one stretch of such a list, items are told by their content.
import { isRecord } from "../../common/records.ts";
import { Elements, isSame } from "./elements.ts";
import { interleave, leadingSide } from "./lists.ts";

type Item = Record<string, unknown>;

/** Each item is compared with every other. */
const MOST_RECORDS_MATCHED = 200;

/** From the surest to the least sure. */
const SIGNS_OF_ONE_ITEM: ((a: Item, b: Item) => boolean)[] = [
  isSame,
  (a, b) => a.name !== undefined && a.name === b.name && a.type === b.type,
  (a, b) => Object.keys({ ...a, ...b }).filter((key) => !isSame(a[key], b[key])).length === 1,
];

/** A side's items, in order, by a key: the index of the item in `base` that each was, or else its own text. */
function keyed(base: Item[], items: Item[]): Map<string, Item> {
  const keys = new Map<Item, string>();
  const lost = new Set(base);
  for (const isAlike of SIGNS_OF_ONE_ITEM) {
    for (const item of items) {
      const [origin, ...others] = keys.has(item) ? [] : [...lost].filter((each) => isAlike(each, item));
      const hasRival = (found: Item) => items.some((it) => it !== item && !keys.has(it) && isAlike(found, it));
      if (!origin || others.length > 0 || hasRival(origin)) continue;
      keys.set(item, String(base.indexOf(origin)));
      lost.delete(origin);
    }
  }
  return new Map(items.map((item) => [keys.get(item) ?? JSON.stringify(item), item]));
}

/** The three versions of each item that is to stay, in order. Undefined if that is in doubt, or the sides clash over it. */
export function matchRecords(base: unknown[], mine: unknown[], theirs: unknown[]): [Item, Item, Item][] | undefined {
  if (Math.max(base.length, mine.length, theirs.length) > MOST_RECORDS_MATCHED) return undefined;
  if (!base.every(isRecord) || !mine.every(isRecord) || !theirs.every(isRecord)) return undefined;
  // Items that hold elements are not told by content, as those elements may have moved.
  if (new Elements([base, mine, theirs]).byId.size > 0) return undefined;
  const before = new Map(base.map((item, index) => [String(index), item]));
  const [my, their] = [keyed(base, mine), keyed(base, theirs)];
  if (my.size < mine.length || their.size < theirs.length) return undefined;
  const hasAdditions = (side: Map<string, Item>) => [...side.keys()].some((key) => !before.has(key));
  for (const [key, item] of before) {
    const left = my.get(key) ?? their.get(key);
    if (my.has(key) && their.has(key)) continue;
    // An item that is gone from both sides may have been rewritten beyond recognition.
    if (left ? !isSame(left, item) : hasAdditions(my) || hasAdditions(their)) return undefined;
  }
  const [myKeys, theirKeys] = [[...my.keys()], [...their.keys()]];
  const leader = leadingSide([...before.keys()], myKeys, theirKeys);
  if (!leader) return undefined;
  const keys = leader === "mine" ? interleave(myKeys, theirKeys) : interleave(theirKeys, myKeys);
  return keys.flatMap((key): [Item, Item, Item][] => {
    const [old, myItem, theirItem] = [before.get(key), my.get(key), their.get(key)];
    if (old) return myItem && theirItem ? [[old, myItem, theirItem]] : [];
    const added = myItem ?? theirItem;
    return added ? [[added, added, added]] : [];
  });
}
