import { CircleDot } from "lucide-react";
import type { Formation, FormationSlot } from "../../../../schemas/formats/formation.ts";
import { documentOf, editFile, select, useDocuments } from "../../../model/document/index.ts";
import { addSlot, addSlotCopies, moveSlots, removeSlots } from "../../../model/level/formation-edits.ts";
import { boxAround, distance, subtract } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";
import { drawAnchor, drawSlot } from "../../../model/world/objects/places.ts";
import { pointOutline } from "../../../model/world/objects/shapes.ts";
import { Board, boardFor } from "../board/board.ts";
import type { Subject, Tool } from "../board/types.ts";
import { drawLanding } from "../tools/adding.ts";

const GRID = 0.5;
const LEAST_REACH = 12;

export function slotsAt(path: string): FormationSlot[] {
  return documentOf(useDocuments.getState(), "formation", path)?.slots ?? [];
}

/** An edit that adds slots, which are then selected. */
export function addAndSelect(
  path: string,
  label: string,
  recipe: (draft: Formation) => string[],
  gesture?: string,
): string[] {
  let ids: string[] = [];
  editFile("formation", path, label, (draft) => (ids = recipe(draft)), { gesture });
  select(path, ids);
  return ids;
}

function drawFormation(pen: Pen, slots: readonly FormationSlot[]): void {
  const reach = pen.px * (pen.camera.width + pen.camera.height) + distance(pen.camera.centre, [0, 0]);
  const axis = { stroke: INK.formation, alpha: 0.22 };
  pen.line(
    [
      [-reach, 0],
      [reach, 0],
    ],
    axis,
  );
  pen.line(
    [
      [0, -reach],
      [0, reach],
    ],
    axis,
  );
  for (const [order, { at, rank = 1, role }] of slots.entries()) {
    drawSlot(pen, [0, 0], at, order);
    const words = [role, rank > 1 && `rank ${rank}`].filter(Boolean).join(" · ");
    if (words) pen.label(words, at, { offset: [0, 22], size: 10, colour: INK.muted });
  }
  drawAnchor(pen, [0, 0], 0);
  pen.label("Anchor", [0, 0], { offset: [0, 20], size: 10, colour: INK.formation });
}

function formationSubject(path: string): Subject {
  return {
    path,
    grid: () => GRID,
    extent: () =>
      boxAround(
        [[0, 0]],
        Math.max(LEAST_REACH, ...slotsAt(path).flatMap(({ at }) => at.map((part) => Math.abs(part) * 1.2))),
      ),
    items: () => slotsAt(path).map(({ id, at }) => ({ id, outline: pointOutline(at) })),
    handles: () => [],
    draw(pen, guides) {
      pen.clear();
      guides(pen);
      drawFormation(pen, slotsAt(path));
    },
    move: (ids, offset, gesture) =>
      editFile("formation", path, "Move", (draft) => moveSlots(draft, ids, offset), { gesture }),
    remove: (ids) => editFile("formation", path, "Delete", (draft) => removeSlots(draft, ids)),
    copy(ids) {
      const originals = slotsAt(path).filter(({ id }) => ids.includes(id));
      return (target, offset) => addAndSelect(target, "Add copies", (draft) => addSlotCopies(draft, originals, offset));
    },
  };
}

function slotTool(path: string): Tool {
  return {
    label: "Formation slot",
    icon: CircleDot,
    key: "L",
    hint: () => "Click to add a slot. Slots are filled in the order of their numbers.",
    draw: drawLanding,
    press({ snapped: at }, gesture) {
      const ids = addAndSelect(path, "Add a slot", (draft) => [addSlot(draft, { at })], gesture);
      let last = at;
      return {
        move({ snapped }) {
          editFile("formation", path, "Add a slot", (draft) => moveSlots(draft, ids, subtract(snapped, last)), {
            gesture,
          });
          last = snapped;
        },
      };
    },
  };
}

export function formationBoard(path: string): Board {
  return boardFor(path, () => new Board(formationSubject(path), [slotTool(path)]));
}
