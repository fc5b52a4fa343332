import { MousePointer2 } from "lucide-react";
import type { Point } from "../../../../schemas/formats/values.ts";
import { select } from "../../../model/document/index.ts";
import { add, type Box, boxAround, cornersOf, distance, subtract } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";
import { drawEmphasis } from "../../../model/world/draw-level.ts";
import { itemAt, itemsIn, nearest } from "./hit-test.ts";
import { selectedIn } from "./selection.ts";
import type { Drag, Handle, Item, Pointer, Subject, Tool } from "./types.ts";

const PIXELS_FROM_HANDLE = 8;

function drawHandle(pen: Pen, { kind, at, from }: Handle, isChosen: boolean): void {
  const style = { fill: isChosen ? INK.highlight : INK.light, stroke: INK.selection, width: 1.5 };
  if (from) pen.line([from, at], { stroke: INK.selection, alpha: 0.7 });
  if (kind === "vertex") pen.polygon(cornersOf(boxAround([at], 3.5 * pen.px)), style);
  else if (kind === "turn") pen.circle(at, 4.5 * pen.px, style);
  else if (kind === "insert") pen.circle(at, 3 * pen.px, { ...style, fill: INK.dark });
  else {
    pen.circle(at, 7 * pen.px, { fill: INK.dark, stroke: INK.error });
    pen.label("×", at, { colour: INK.error, offset: [0, -1] });
  }
}

export function selectTool(subject: Subject): Tool {
  const { path } = subject;
  let band: Box | undefined;
  let chosen: Handle | undefined;

  const handlesAt = (px: number) => subject.handles(selectedIn(path), px);
  const handleUnder = ({ place, px }: Pointer) =>
    nearest(handlesAt(px), (handle) => distance(place, handle.at), PIXELS_FROM_HANDLE * px);
  const itemUnder = ({ place, px }: Pointer) => itemAt(subject.items(), place, px);

  function dragBand(down: Pointer): Drag {
    const kept = down.shift ? selectedIn(path) : [];
    return {
      move({ place }) {
        band = boxAround([down.place, place]);
        select(path, [...new Set([...kept, ...itemsIn(subject.items(), band).map((item) => item.id)])]);
      },
      end(_, moved) {
        band = undefined;
        if (!moved) select(path, kept);
      },
    };
  }

  function dragItem({ id, outline }: Item, down: Pointer, gesture: string): Drag {
    const before = selectedIn(path);
    if (!before.includes(id)) select(path, down.shift ? [...before, id] : [id]);
    // The item's own point lands on the grid, wherever it was grasped.
    const origin = outline.points[0] ?? down.place;
    let last: Point = origin;
    return {
      move({ place, snap }) {
        const next = snap(add(origin, subtract(place, down.place)));
        if (distance(next, last) > 0) subject.move(selectedIn(path), subtract(next, last), gesture);
        last = next;
      },
      end(_, moved) {
        if (!moved && before.includes(id)) select(path, down.shift ? before.filter((each) => each !== id) : [id]);
      },
    };
  }

  return {
    label: "Select",
    icon: MousePointer2,
    key: "V",
    hint(pointer) {
      const handle = pointer && handleUnder(pointer);
      if (handle) return handle.hint;
      if (selectedIn(path).length > 0)
        return "Drag to move, arrows to nudge. Shift-click adds. Alt turns snapping off.";
      return "Click or drag a box to select. Right-drag pans, the wheel zooms.";
    },
    cursor: (pointer) =>
      pointer && handleUnder(pointer) ? "pointer" : pointer && itemUnder(pointer) ? "move" : "default",
    press(pointer, gesture) {
      const handle = handleUnder(pointer);
      chosen = handle;
      if (handle) {
        handle.press?.(gesture);
        return { move: (now) => handle.drag?.(now, gesture) };
      }
      const item = itemUnder(pointer);
      return item ? dragItem(item, pointer, gesture) : dragBand(pointer);
    },
    rightClick(pointer) {
      const handle = handleUnder(pointer);
      handle?.remove?.();
      chosen = undefined;
      return handle !== undefined;
    },
    pointRemover(key) {
      const remove = handlesAt(0).find((each) => each.key === chosen?.key)?.remove;
      if (key === "undo" || !remove) return undefined;
      return () => {
        chosen = undefined;
        remove();
      };
    },
    draw(pen, pointer) {
      const hovered = pointer && !band && !handleUnder(pointer) ? itemUnder(pointer) : undefined;
      if (hovered) drawEmphasis(pen, hovered.outline, INK.light, 0.4);
      if (band) pen.polygon(cornersOf(band), { fill: `${INK.selection}22`, stroke: INK.selection });
      else for (const handle of handlesAt(pen.px)) drawHandle(pen, handle, handle.key === chosen?.key);
    },
  };
}
