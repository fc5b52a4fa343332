import type { LevelObjectType } from "../../../../schemas/formats/level-objects.ts";
import { select } from "../../../model/document/index.ts";
import { addObject } from "../../../model/level/edits.ts";
import { editLevel } from "../../../model/level/level-file.ts";
import { OBJECT_TYPES } from "../../../model/level/object-types.ts";
import { INK } from "../../../model/world/canvas/palette.ts";
import type { Pen } from "../../../model/world/canvas/pen.ts";
import type { Pointer, Tool } from "../board/types.ts";

/** How the tool for a type appears in the toolbar. */
export function faceOf(type: LevelObjectType): Pick<Tool, "label" | "icon" | "key" | "group"> {
  const { layer, ...face } = OBJECT_TYPES[type];
  return { ...face, group: layer };
}

/** Adds an object, selects it and returns its id. */
export function place(path: string, type: LevelObjectType, fields: object, gesture?: string): string {
  let id = "";
  const label = `Add ${OBJECT_TYPES[type].label.toLowerCase()}`;
  editLevel(path, label, (level) => (id = addObject(level, type, fields)), gesture);
  if (id) select(path, [id]);
  return id;
}

/** Shows where a click would land. */
export function drawLanding(pen: Pen, pointer: Pointer | undefined): void {
  if (pointer) pen.circle(pointer.snapped, 4 * pen.px, { fill: `${INK.selection}66`, stroke: INK.light });
}
