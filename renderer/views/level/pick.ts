import { Pipette } from "lucide-react";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { openTab, pathOfName, select, setView, useDocuments } from "../../model/document/index.ts";
import { levelAt } from "../../model/level/level-file.ts";
import { useRun } from "../../model/run/viewer.ts";
import { INK } from "../../model/world/canvas/palette.ts";
import { drawEmphasis } from "../../model/world/draw-level.ts";
import { outlineOf, shapesOf } from "../../model/world/objects/shapes.ts";
import { toast } from "../../ui/index.ts";
import { itemAt } from "./board/hit-test.ts";
import type { Pointer } from "./board/types.ts";
import { levelBoard } from "./level-board.ts";

/**
 * Shows the level of the scenario in the preview, waits for a click on an object of that type, and goes back.
 * Resolves to what a behaviour calls the object, or to nothing if the user backs out.
 */
export function pickOnCanvas(type: string): Promise<string | undefined> {
  const before = useDocuments.getState();
  const path = pathOfName(before, "level", useRun.getState().levelName) ?? [...before.files.keys()].find(levelAt) ?? "";
  const level = levelAt(path);
  const shapes = level ? shapesOf(level).filter((shape) => shape.type === type) : [];
  const words = type.replace("-", " ");
  if (shapes.length === 0) {
    toast(`The level has no ${words} yet. Open it and place one first.`);
    return Promise.resolve(undefined);
  }
  const items = shapes.map((shape) => ({ id: nameOfObject(shape), outline: outlineOf(shape) }));
  const under = (pointer: Pointer | undefined) => pointer && itemAt(items, pointer.place, pointer.px);
  const board = levelBoard(path);
  openTab(path);
  setView(path, "visual");

  return new Promise((resolve) => {
    let isOver = false;
    const unsubscribe = useDocuments.subscribe(({ activeTab }) => activeTab !== path && end(undefined, false));

    function end(name: string | undefined, goesBack: boolean): boolean {
      if (isOver) return false;
      isOver = true;
      unsubscribe();
      board.setTool(board.tools[0]);
      if (goesBack && before.activeTab) {
        openTab(before.activeTab);
        select(before.activeTab, before.selection.ids);
      }
      resolve(name);
      return true;
    }

    board.setTool({
      label: "Pick",
      icon: Pipette,
      hint: () => `Click the ${words} that the node should use. Esc goes back.`,
      cursor: (pointer) => (under(pointer) ? "pointer" : "default"),
      cancel: () => end(undefined, true),
      finish: () => end(undefined, false),
      press: () => ({ end: (pointer) => under(pointer) && end(under(pointer)?.id, true) }),
      draw(pen, pointer) {
        const hovered = under(pointer);
        for (const item of items) drawEmphasis(pen, item.outline, INK.highlight, item === hovered ? 1 : 0.5);
        if (hovered && pointer) pen.label(hovered.id, pointer.place, { plate: INK.plate, offset: [0, -26] });
      },
    });
  });
}
