import type { LevelObject } from "../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { documentOf, editProject, isBroken, setField, useDocuments } from "../document/index.ts";
import { findObject } from "./edits.ts";
import { namedBy } from "./named-by-selection.ts";

/** Nodes that name the object follow it, unless another object, in any level, still answers to the old name. */
export function renameObject(path: string, object: LevelObject, name: string | undefined): void {
  const state = useDocuments.getState();
  const [from, to] = [nameOfObject(object), nameOfObject({ ...object, name })];
  const isShared = [...state.files.keys()].some((file) =>
    documentOf(state, "level", file)?.objects?.some(
      (other) =>
        other.type === object.type && nameOfObject(other) === from && (file !== path || other.id !== object.id),
    ),
  );
  editProject("Rename", (files) => {
    files.update("level", path, (level) => setField(findObject(level, object.id) ?? {}, "name", name));
    // Nodes name a formation by its file.
    if (isShared || object.type === "formation") return;
    for (const file of state.files.values()) {
      if (file.kind !== "behaviour" || isBroken(file)) continue;
      files.update("behaviour", file.path, ({ root }) => {
        for (const visit of walkBehaviour(root)) {
          if (visit.kind !== "node") continue;
          for (const use of namedBy(visit.element)) {
            if (use.type === object.type && use.name === from) setField(visit.element.params ?? {}, use.param, to);
          }
        }
      });
    }
  });
}
