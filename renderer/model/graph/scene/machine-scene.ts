import type { Point } from "../../../../schemas/formats/values.ts";
import { type Box, boundsOf, overlaps, type Size, type Spot, shift } from "./geometry.ts";
import type { Arrow, Card, Scene } from "./scene.ts";
import type { Face } from "./state-faces.ts";

/** By position key; each is measured from its parent's. */
export type Positions = ReadonlyMap<string, Point>;

/** Between a group's border and its states. The sides leave room for the initial marker and for labels. */
export const PADDING = { left: 40, right: 20, top: 8, bottom: 20 };
const GRID = { columns: 8, across: 160, down: 96 };

export interface MachineScene extends Scene {
  /** Of every card, those that the file does not place included. */
  readonly positions: Positions;
  /** What the states inside a card are measured from. */
  originOf(id: string): Spot | undefined;
}

/** A face among its siblings. `box` is measured from its parent's position, as is its own position `at`. */
interface Arranged {
  face: Face;
  at: Point;
  box: Box;
  inner: Arranged[];
}

type KnownPosition = (key: string) => Point | undefined;

/** A group has no size of its own: it is drawn round its states. */
function arrangeAt(face: Face, [x, y]: Point, known: KnownPosition): Arranged {
  const { width, height } = face.size;
  if (face.inner.length === 0) return { face, at: [x, y], box: { x, y, width, height }, inner: [] };
  const top = height + PADDING.top;
  const inner = arrange(face.inner, { x: PADDING.left, y: top }, known);
  const taken = boundsOf(inner.map(({ box }) => box));
  const box = {
    x: x + taken.x - PADDING.left,
    y: y + taken.y - top,
    width: Math.max(width, taken.width + PADDING.left + PADDING.right),
    height: taken.height + top + PADDING.bottom,
  };
  return { face, at: [x, y], box, inner };
}

/** States with no position line up under their siblings. */
function arrange(siblings: readonly Face[], start: Spot, known: KnownPosition): Arranged[] {
  const placed = siblings.map((face) => {
    const position = known(face.positionKey);
    return position && arrangeAt(face, position, known);
  });
  let taken = placed.includes(undefined) ? placed.flatMap((each) => each?.box ?? []) : [];
  let [next, count] = [start, 0];
  return siblings.map((face, at) => {
    if (placed[at]) return placed[at];
    if (count++ % GRID.columns === 0 && taken.length > 0) {
      const bounds = boundsOf(taken);
      taken = [bounds];
      next = { x: bounds.x, y: bounds.y + bounds.height + GRID.down };
    }
    const { box, inner } = arrangeAt(face, [0, 0], known);
    const arranged: Arranged = { face, inner, at: [next.x - box.x, next.y - box.y], box: { ...box, ...next } };
    taken.push(arranged.box);
    next = shift(next, { x: box.width + GRID.across, y: 0 });
    return arranged;
  });
}

/** A face keeps its card for as long as it stays put. */
const cardsByFace = new WeakMap<Face, Card>();

function cardFor({ face, box: { x, y, width, height } }: Arranged, outer: Spot): Card {
  const known = cardsByFace.get(face);
  const old = known?.box;
  if (known && old?.x === outer.x + x && old.y === outer.y + y && old.width === width && old.height === height)
    return known;
  const { size, inner, positionKey, arrows, ...front } = face;
  const card = { ...front, box: shift({ x, y, width, height }, outer), header: inner.length > 0 ? size : undefined };
  cardsByFace.set(face, card);
  return card;
}

export function machineScene(faces: readonly Face[], arrows: Arrow[], known: KnownPosition): MachineScene {
  const tops = arrange(faces, { x: 0, y: 0 }, known);
  const placed = new Map<string, { card: Card; arranged: Arranged; outer: Spot }>();
  const cards: Card[] = [];
  function place(siblings: readonly Arranged[], outer: Spot): void {
    for (const arranged of siblings) {
      const card = cardFor(arranged, outer);
      cards.push(card);
      placed.set(card.id, { card, arranged, outer });
      if (arranged.inner.length > 0) place(arranged.inner, shift(outer, { x: arranged.at[0], y: arranged.at[1] }));
    }
  }
  place(tops, { x: 0, y: 0 });

  const cardOf = (id: string | undefined) => placed.get(id ?? "")?.card;
  let positions: Positions | undefined;
  return {
    cards,
    arrows,
    bounds: boundsOf(tops.map(({ box }) => box)),
    count: cards.length,
    start: (cards.find((card) => card.isInitial) ?? cards[0])?.id,
    cardOf,
    cardsIn(area, ids = []) {
      const wanted = new Set<Card>();
      for (const id of ids) for (let card = cardOf(id); card; card = cardOf(card.parent)) wanted.add(card);
      return cards.filter((card) => overlaps(card.box, area) || wanted.has(card));
    },
    extentOf: ({ box }) => box,
    silhouette: () => cards,
    get positions() {
      positions ??= new Map([...placed.values()].map(({ arranged: { face, at } }) => [face.positionKey, at]));
      return positions;
    },
    originOf(id) {
      const found = placed.get(id);
      return found && shift(found.outer, { x: found.arranged.at[0], y: found.arranged.at[1] });
    },
  };
}

/**
 * The parent states to fold so that a machine fits the room. States keep their places, so none is folded unless that is
 * enough. Nor is any if most of the states would go: panning then shows more.
 */
export function machineFoldsToFit(whole: Scene, room: Size, sceneWith: (folded: Set<string>) => Scene): Set<string> {
  const fits = ({ bounds }: Scene) => bounds.width <= room.width && bounds.height <= room.height;
  const groups = whole.cards.filter(({ role }) => role === "group").map(({ id }) => id);
  const folded = new Set(groups);
  if (fits(whole) || groups.length === 0 || !fits(sceneWith(new Set(folded)))) return new Set();
  // Outermost first, each is opened again if there is room.
  for (const id of groups) {
    folded.delete(id);
    if (!fits(sceneWith(new Set(folded)))) folded.add(id);
  }
  return 2 * sceneWith(new Set(folded)).count >= whole.count ? folded : new Set();
}
