import type { FormationSlot } from "../../../schemas/formats/formation.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { documentOf, pathOfName, useDocuments } from "../document/index.ts";
import { add, rotate } from "../world/canvas/geometry.ts";
import { ofType, type Shape } from "../world/objects/shapes.ts";

/** A slot of a formation's file, where a placement puts it in the level. */
export interface PlacedSlot {
  /** What the level's selection knows it by. */
  id: string;
  at: Point;
  slot: FormationSlot;
  order: number;
  placement: Shape<"formation">;
  /** The formation's path. */
  path: string;
}

export const placedSlotId = (placement: string, slot: string): string => `${placement} › ${slot}`;

export function placedSlots(shapes: readonly Shape[]): PlacedSlot[] {
  const state = useDocuments.getState();
  return ofType(shapes, "formation").flatMap((placement) => {
    const path = pathOfName(state, "formation", placement.formation) ?? "";
    return (documentOf(state, "formation", path)?.slots ?? []).map((slot, order) => {
      const at = add(placement.at, rotate(slot.at, placement.heading));
      return { id: placedSlotId(placement.id, slot.id), at, slot, order, placement, path };
    });
  });
}
