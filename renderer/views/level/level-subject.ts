import type { Level } from "../../../schemas/formats/level.ts";
import type { Point } from "../../../schemas/formats/values.ts";
import { editProject, projectOf, useDocuments } from "../../model/document/index.ts";
import { addCopies, moveObjects, removeObjects } from "../../model/level/edits.ts";
import { addSlotCopies, moveSlots, removeSlots } from "../../model/level/formation-edits.ts";
import { editableShapes, levelAt } from "../../model/level/level-file.ts";
import { useNamed } from "../../model/level/named-by-selection.ts";
import { isShown } from "../../model/level/object-types.ts";
import { placedSlotId, placedSlots } from "../../model/level/placed-slots.ts";
import { removeObjectsUnlessUsed } from "../../model/level/rename.ts";
import { toScreen } from "../../model/world/canvas/camera.ts";
import { boxAround, rotate } from "../../model/world/canvas/geometry.ts";
import { LabelSpace } from "../../model/world/canvas/label-space.ts";
import { LayerCache } from "../../model/world/canvas/layer-cache.ts";
import { INK } from "../../model/world/canvas/palette.ts";
import type { Pen } from "../../model/world/canvas/pen.ts";
import { drawLevel } from "../../model/world/draw-level.ts";
import { drawNamed } from "../../model/world/named.ts";
import { drawSlot } from "../../model/world/objects/places.ts";
import { anchorOf, boundsOf, outlineOf, pointOutline, type Shape, shapesOf } from "../../model/world/objects/shapes.ts";
import { Background } from "./background.ts";
import type { Subject } from "./board/types.ts";
import { JumpLinks } from "./jump-links.ts";
import { boundsHandles, objectHandles } from "./tools/handles.ts";

const shownShapes = (level: Level) => shapesOf(level).filter((shape) => isShown(level, shape.type));

/** Objects that are drawn as a badge at their place, which no name should cover. */
const hasBadge = (shape: Shape) => "at" in shape && shape.type !== "tiles";

/** A name that finds no room is left out, until the user zooms in. */
function drawNames(pen: Pen, shapes: readonly Shape[]): void {
  const space = new LabelSpace();
  for (const shape of shapes.filter(hasBadge)) space.reserve(toScreen(pen.camera, anchorOf(shape)), [10, 10]);
  for (const shape of shapes) {
    const name = shape.name || (shape.type === "start" && shape.team);
    if (!name) continue;
    const [x, y] = toScreen(pen.camera, anchorOf(shape));
    const down = [22, -22, 41, -41].find((each) => space.claim([x, y + each], [name.length * 3 + 7, 9]));
    if (down) pen.label(name, anchorOf(shape), { offset: [0, down], plate: INK.plate, colour: "#b8c2d4" });
  }
}

/** `redraw` is called when there is more to draw, though the document is the same. */
export function levelSubject(path: string, redraw: () => void): Subject {
  const scenery = new LayerCache();
  const background = new Background(redraw);
  const jumps = new JumpLinks(path, redraw);

  /** A slot goes along with its placement, so it counts by itself only when that is not chosen too. */
  function chosen(ids: readonly string[]) {
    const shapes = editableShapes(path);
    const slots = placedSlots(shapes).filter(({ id, placement }) => ids.includes(id) && !ids.includes(placement.id));
    return {
      objectIds: shapes.map((shape) => shape.id).filter((id) => ids.includes(id)),
      // A formation that is placed twice still has each slot once.
      slots: [...new Map(slots.map((placed) => [`${placed.path} ${placed.slot.id}`, placed])).values()],
    };
  }

  return {
    path,
    grid: () => levelAt(path)?.editor?.grid ?? 1,
    extent() {
      const level = levelAt(path);
      return level ? boundsOf(level) : boxAround([[0, 0]], 50);
    },
    items() {
      const shapes = editableShapes(path);
      return [
        ...shapes.map((shape) => ({
          id: shape.id,
          outline: outlineOf(shape),
          reach: shape.type === "route" ? shape.width / 2 : 0,
        })),
        ...placedSlots(shapes).map(({ id, at }) => ({ id, outline: pointOutline(at) })),
      ];
    },
    handles(ids, px) {
      const level = levelAt(path);
      if (!level || ids.length > 1) return [];
      if (ids.length === 0) return boundsHandles(path, level);
      const shape = editableShapes(path).find(({ id }) => id === ids[0]);
      return shape ? objectHandles(path, level, shape, px) : [];
    },
    draw(pen, guides) {
      const level = levelAt(path);
      if (!level) return pen.clear();
      const shapes = shownShapes(level);
      jumps.follow(projectOf(useDocuments.getState()), level);
      scenery.paint(pen, [level, background.loaded, jumps.arcs], (still) => {
        const underlay = () => {
          background.draw(still, level);
          guides(still);
        };
        drawLevel(still, level, shapes, underlay);
        jumps.draw(still);
        drawNames(still, shapes);
      });
      for (const { placement, at, order } of placedSlots(shapes)) drawSlot(pen, placement.at, at, order);
      drawNamed(pen, shapes, useNamed.getState());
    },
    move(ids, offset: Point, gesture) {
      const { objectIds, slots } = chosen(ids);
      editProject(
        "Move",
        (files) => {
          files.update("level", path, (level) => moveObjects(level, objectIds, offset));
          for (const { path, slot, placement } of slots) {
            files.update("formation", path, (draft) => moveSlots(draft, [slot.id], rotate(offset, -placement.heading)));
          }
        },
        { gesture },
      );
    },
    remove(ids) {
      const { objectIds, slots } = chosen(ids);
      removeObjectsUnlessUsed(path, objectIds, () =>
        editProject("Delete", (files) => {
          files.update("level", path, (level) => removeObjects(level, objectIds));
          for (const { path, slot } of slots) files.update("formation", path, (draft) => removeSlots(draft, [slot.id]));
        }),
      );
    },
    copy(ids) {
      const { objectIds, slots } = chosen(ids);
      const originals = levelAt(path)?.objects?.filter((object) => objectIds.includes(object.id)) ?? [];
      return (target, offset) => {
        const added: string[] = [];
        editProject("Add copies", (files) => {
          files.update("level", target, (level) => added.push(...addCopies(level, originals, offset)));
          for (const { path, slot, placement } of slots) {
            files.update("formation", path, (draft) => {
              const copies = addSlotCopies(draft, [slot], rotate(offset, -placement.heading));
              added.push(...copies.map((id) => placedSlotId(placement.id, id)));
            });
          }
        });
        return added;
      };
    },
  };
}
