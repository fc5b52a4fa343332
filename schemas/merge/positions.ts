// Two people who each add a state get the same free spot for it, where one card would hide the other.
import { getOwn, isRecord, setOwn } from "../../common/records.ts";
import { Elements } from "./elements.ts";
import type { Versions } from "./merge.ts";

/** In pixels: about a card, with a gap round it. */
const CARD = { width: 180, height: 120 };

type Positions = Record<string, [x: number, y: number]>;

function positionsOf(document: unknown): Positions {
  const positions = isRecord(document) && isRecord(document.editor) ? document.editor.positions : undefined;
  return isRecord(positions) ? (positions as Positions) : {};
}

/** Moves down, in place, each of my new cards that lies on a new one of the other side's, until it is clear of all. */
export function separateNewCards(merged: unknown, { mine, theirs, base }: Versions): void {
  const positions = positionsOf(merged);
  if (Object.keys(positions).length === 0) return;
  const { holders } = new Elements(merged);
  const [before, my, their] = [base, mine, theirs].map((version) => new Elements(version).byId);
  const cards = Object.keys(positions).filter((id) => holders.has(id));
  const added = cards.filter((id) => !before?.has(id));
  const theirCards = added.filter((id) => !my?.has(id));
  const covers = (id: string, other: string) => {
    const [[x, y] = [0, 0], [otherX, otherY] = [0, 0]] = [getOwn(positions, id), getOwn(positions, other)];
    const isSibling = id !== other && holders.get(id) === holders.get(other);
    return isSibling && Math.abs(x - otherX) < CARD.width && Math.abs(y - otherY) < CARD.height;
  };
  for (const id of added.filter((each) => !their?.has(each) && theirCards.some((other) => covers(each, other)))) {
    const [x, y] = getOwn(positions, id) ?? [0, 0];
    for (let row = 1; row <= 2 * cards.length && cards.some((other) => covers(id, other)); row++)
      setOwn(positions, id, [x, y + row * CARD.height]);
  }
}
