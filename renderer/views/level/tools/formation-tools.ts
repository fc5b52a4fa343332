import { CircleDot } from "lucide-react";
import { pathFor } from "../../../../schemas/formats/kinds.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { blankDocument } from "../../../../schemas/templates.ts";
import type { Transaction } from "../../../model/document/edits.ts";
import { editProject, pathOfName, projectOf, select, useDocuments } from "../../../model/document/index.ts";
import { addObject } from "../../../model/level/edits.ts";
import { addSlot } from "../../../model/level/formation-edits.ts";
import { levelAt } from "../../../model/level/level-file.ts";
import { placedSlotId, placedSlots } from "../../../model/level/placed-slots.ts";
import { add, distance, rotate, subtract } from "../../../model/world/canvas/geometry.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import { ofType, type Shape, shapesOf } from "../../../model/world/objects/shapes.ts";
import { nearest } from "../board/hit-test.ts";
import { selectedIn } from "../board/selection.ts";
import type { Tool } from "../board/types.ts";
import { drawLanding, faceOf } from "./adding.ts";
import { aim, setFields } from "./handles.ts";

/** A new formation's anchor goes this far below its first slot, so that each can be grasped. */
const PIXELS_TO_ANCHOR = 48;

type Placement = Pick<Shape<"formation">, "id" | "at" | "heading" | "formation">;

function placementsIn(path: string): Shape<"formation">[] {
  const level = levelAt(path);
  return level ? ofType(shapesOf(level), "formation") : [];
}

/** Without a name, it creates the formation's file too. */
function addPlacement(files: Transaction, path: string, at: Point, name: string | undefined): Placement {
  const taken = new Set([...useDocuments.getState().files.values()].map((file) => file.name.toLowerCase()));
  let formation = name ?? "formation";
  if (name === undefined) {
    for (let number = 2; taken.has(formation); number++) formation = `formation-${number}`;
    files.create("formation", formation, blankDocument("formation"));
  }
  let id = "";
  files.update("level", path, (level) => (id = addObject(level, "formation", { at, formation })));
  return { id, at, heading: 0, formation };
}

export function formationTool(path: string): Tool {
  const unplaced = () =>
    [...projectOf(useDocuments.getState()).formation.keys()].find(
      (name) => !placementsIn(path).some((placement) => placement.formation === name),
    );
  return {
    ...faceOf("formation"),
    hint: () => `Click to place the anchor of ${unplaced() ? `“${unplaced()}”` : "a new formation"}. Drag to aim it.`,
    draw: drawLanding,
    press({ snapped: at }, gesture) {
      let id = "";
      const add = (files: Transaction) => ({ id } = addPlacement(files, path, at, unplaced()));
      if (editProject("Place a formation", add, { gesture })) select(path, [id]);
      return { move: (now) => setFields(path, id, "Place a formation", { heading: aim(at, now) }, gesture) };
    },
  };
}

export function slotTool(path: string): Tool {
  /** The one that is selected or has a selected slot, else the nearest. */
  function target(place: Point): Placement | undefined {
    const [ids, placements] = [selectedIn(path), placementsIn(path)];
    return (
      placements.find(({ id }) => ids.includes(id)) ??
      placedSlots(placements).find(({ id }) => ids.includes(id))?.placement ??
      nearest(placements, ({ at }) => distance(at, place), Infinity)
    );
  }

  return {
    label: "Formation slot",
    icon: CircleDot,
    key: "L",
    group: "formations",
    hint(pointer) {
      const name = target(pointer?.place ?? [0, 0])?.formation;
      return name ? `Click to add a slot to “${name}”.` : "Click to start a new formation with its first slot.";
    },
    draw(pen, pointer) {
      const anchor = pointer && target(pointer.place)?.at;
      if (anchor) pen.line([anchor, pointer.snapped], { stroke: INK.formation, dash: [4, 4] });
      drawLanding(pen, pointer);
    },
    press({ place, snapped, snap, px }) {
      let id = "";
      const isDone = editProject("Add a slot", (files) => {
        const anchor = snap(add(snapped, [0, -PIXELS_TO_ANCHOR * px]));
        const placement = target(place) ?? addPlacement(files, path, anchor, undefined);
        const { at, heading, formation } = placement;
        const file = pathOfName(useDocuments.getState(), "formation", formation) ?? pathFor("formation", formation);
        files.update("formation", file, (draft) => {
          id = placedSlotId(placement.id, addSlot(draft, { at: rotate(subtract(snapped, at), -heading) }));
        });
      });
      if (isDone) select(path, [id]);
      return undefined;
    },
  };
}
