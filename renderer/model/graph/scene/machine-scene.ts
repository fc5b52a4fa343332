import type { Point } from "../../../../schemas/formats/values.ts";
import { type Box, boundsOf, type Spot, shift } from "./geometry.ts";
import type { Arrow, Card, Scene } from "./scene.ts";
import type { Face } from "./state-faces.ts";

/** By position key; each is measured from its parent's. */
export type Positions = ReadonlyMap<string, Point>;

/** Between a group's border and its states. The sides leave room for the initial marker and for labels. */
export const PADDING = { left: 60, right: 60, top: 16, bottom: 32 };
const GRID = { columns: 8, across: 160, down: 96 };

export interface MachineScene extends Scene {
  /** Of every card, those that the file does not place included. */
  positions: Positions;
  /** What the states inside each card are measured from. */
  origins: ReadonlyMap<string, Spot>;
}

/** A group has no size of its own: it is drawn round its states. States with no position line up under their siblings. */
export function machineScene(
  faces: readonly Face[],
  arrows: Arrow[],
  known: (key: string) => Point | undefined,
): MachineScene {
  const positions = new Map<string, Point>();
  const boxes = new Map<Face, Box>();

  /** Measured from the face's own position. */
  function measure(face: Face): Box {
    if (face.inner.length === 0) return { x: 0, y: 0, ...face.size };
    const top = face.size.height + PADDING.top;
    const inner = arrange(face.inner, { x: PADDING.left, y: top });
    const width = Math.max(face.size.width, inner.width + PADDING.left + PADDING.right);
    return { x: inner.x - PADDING.left, y: inner.y - top, width, height: inner.height + top + PADDING.bottom };
  }

  function arrange(siblings: readonly Face[], start: Spot): Box {
    const taken: Box[] = [];
    const put = (face: Face, box: Box, [x, y]: Point) => {
      positions.set(face.positionKey, [x, y]);
      boxes.set(face, box);
      taken.push(shift(box, { x, y }));
    };
    for (const face of siblings) {
      const position = known(face.positionKey);
      if (position) put(face, measure(face), position);
    }
    let next = start;
    for (const [at, face] of siblings.filter((each) => !boxes.has(each)).entries()) {
      if (at % GRID.columns === 0 && taken.length > 0) {
        const { x, y, height } = boundsOf(taken);
        next = { x, y: y + height + GRID.down };
      }
      const box = measure(face);
      put(face, box, [next.x - box.x, next.y - box.y]);
      next = shift(next, { x: box.width + GRID.across, y: 0 });
    }
    return boundsOf(taken);
  }

  const cards: Card[] = [];
  const origins = new Map<string, Spot>();
  function place(face: Face, outer: Spot): void {
    const { size, inner, positionKey, ...card } = face;
    const [x, y] = positions.get(positionKey) ?? [0, 0];
    const origin = shift(outer, { x, y });
    origins.set(card.id, origin);
    cards.push({ ...card, box: shift(boxes.get(face) as Box, origin), header: inner.length > 0 ? size : undefined });
    for (const each of inner) place(each, origin);
  }

  arrange(faces, { x: 0, y: 0 });
  for (const face of faces) place(face, { x: 0, y: 0 });
  return { cards, arrows, positions, origins };
}
