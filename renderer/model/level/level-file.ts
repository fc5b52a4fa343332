import type { Level } from "../../../schemas/formats/level.ts";
import { documentOf, editFile, useDocuments } from "../document/index.ts";
import { type Shape, shapesOf } from "../world/objects/shapes.ts";
import { isEditable } from "./object-types.ts";

export const levelAt = (path: string): Level | undefined => documentOf(useDocuments.getState(), "level", path);

export function editLevel(path: string, label: string, recipe: (level: Level) => void, gesture?: string): void {
  editFile("level", path, label, recipe, { gesture });
}

/** Those on layers that are neither hidden nor locked. */
export function editableShapes(path: string): Shape[] {
  const level = levelAt(path);
  return level ? shapesOf(level).filter((shape) => isEditable(level, shape.type)) : [];
}
