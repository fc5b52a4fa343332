import type { Note } from "../../../../schemas/formats/behaviour-editor-data.ts";
import type { Behaviour } from "../../../../schemas/formats/behaviour-types.ts";
import { type Canvas, keyOfCanvas } from "./canvas.ts";
import { type Box, boundsOf, inflate, shift } from "./geometry.ts";
import type { Card, Scene } from "./scene.ts";
import { wrappedSize } from "./text-size.ts";

const WIDEST_COMMENT = 220;
const FRAME = { margin: 18, title: 24 };

export interface NoteBox {
  note: Note;
  box: Box;
  /** The part that holds its text. */
  title: Box;
}

/**
 * The notes of a canvas. A frame has no size of its own, so it stays round its cards wherever they go. `shown` are the cards
 * as a drag has them.
 */
export function noteBoxes({ editor }: Behaviour, canvas: Canvas, scene: Scene, shown: readonly Card[] = []): NoteBox[] {
  const asShown = (card: Card) => shown.find(({ id }) => id === card.id) ?? card;
  return (editor?.notes ?? []).flatMap((note) => {
    const lines = note.text.split("\n").map((line) => wrappedSize(line, WIDEST_COMMENT));
    const width = Math.max(40, ...lines.map((line) => line.width)) + 20;
    if (note.around) {
      const boxes = note.around
        .flatMap((id) => scene.cardOf(id) ?? [])
        .map((card) => {
          const { x, y } = asShown(card).box;
          return shift(scene.extentOf(card), { x: x - card.box.x, y: y - card.box.y });
        });
      const inner = inflate(boundsOf(boxes), FRAME.margin);
      const box = { ...inner, y: inner.y - FRAME.title, height: inner.height + FRAME.title };
      return boxes.length > 0
        ? { note, box, title: { ...box, width: Math.min(width, box.width), height: FRAME.title } }
        : [];
    }
    const isHere = note.beside === undefined && note.canvas === keyOfCanvas(canvas);
    const followed = scene.cardOf(note.beside ?? "");
    const origin = isHere ? { x: 0, y: 0 } : followed && asShown(followed).box;
    if (!origin) return [];
    const [x, y] = note.at ?? [0, 0];
    const box = shift({ x, y, width, height: lines.reduce((sum, line) => sum + line.height, 14) }, origin);
    return { note, box, title: box };
  });
}
