import { Copy, Scan, Trash2 } from "lucide-react";
import { kindOfPath } from "../../../../schemas/formats/kinds.ts";
import type { Point } from "../../../../schemas/formats/values.ts";
import { newGesture, select, useDocuments } from "../../../model/document/index.ts";
import { snapTo } from "../../../model/world/canvas/geometry.ts";
import type { Command } from "../../../ui/commands/index.ts";
import { matchesKeys } from "../../../ui/keys.ts";
import type { Board } from "./board.ts";
import { selectedIn } from "./selection.ts";
import type { Subject } from "./types.ts";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

let clipboard: { from: string; paste: ReturnType<Subject["copy"]>; pastes: number } | undefined;
let nudging = newGesture();

/** Far enough to see that there are two. */
function besideOffset({ viewport, subject }: Board, times: number): Point {
  const metres = times * Math.max(subject.grid(), 20 / viewport.camera.scale);
  return snapTo([metres, -metres], subject.grid());
}

function pointCommand(board: Board, key: "delete" | "undo", label: string, keys: string[]): Command {
  const remover = () => board.tool.pointRemover?.(key);
  return { id: `board.${key}-point`, label, keys, enabled: () => remover() !== undefined, run: () => remover()?.() };
}

/** Those that work wherever the focus is, while the board's tab is in front. */
export function boardCommands(board: Board): Command[] {
  const { subject, viewport } = board;
  const { path } = subject;
  const commands: Command[] = [
    ...board.tools.map((tool) => ({
      id: `board.tool.${tool.label}`,
      label: `${tool.label} tool`,
      icon: tool.icon,
      keys: tool.key ? [tool.key] : undefined,
      run: () => board.setTool(tool),
    })),
    {
      id: "board.duplicate",
      label: "Duplicate",
      menu: "Edit",
      icon: Copy,
      keys: ["Mod+D"],
      run: () => select(path, subject.copy(selectedIn(path))(path, besideOffset(board, 1))),
    },
    {
      id: "board.delete",
      label: "Delete",
      menu: "Edit",
      icon: Trash2,
      keys: ["Delete", "Backspace"],
      run() {
        subject.remove(selectedIn(path));
        select(path, []);
      },
    },
    // While there is a point to remove, these take the keys from Delete and Undo, as later commands do.
    pointCommand(board, "delete", "Remove the point", ["Backspace", "Delete"]),
    pointCommand(board, "undo", "Undo the last point", ["Mod+Z"]),
    {
      id: "board.select-all",
      label: "Select all",
      menu: "Edit",
      keys: ["Mod+A"],
      run: () =>
        select(
          path,
          subject.items().map((item) => item.id),
        ),
    },
    { id: "board.escape", label: "Cancel", keys: ["Escape"], run: () => board.escape() },
    { id: "board.fit", label: "Zoom to fit", menu: "View", icon: Scan, keys: ["F"], run: () => board.fit() },
    { id: "board.zoom-in", label: "Zoom in", keys: ["="], run: () => viewport.zoomBy(1.25) },
    { id: "board.zoom-out", label: "Zoom out", keys: ["-"], run: () => viewport.zoomBy(0.8) },
  ];
  return commands.map((command) => ({
    ...command,
    enabled: () => useDocuments.getState().activeTab === path && (command.enabled?.() ?? true),
    run() {
      command.run();
      board.refresh();
    },
  }));
}

/** Keys that mean something else elsewhere, so they need the canvas to have focus. True if the key was used. */
export function handleCanvasKey(board: Board, event: KeyboardEvent): boolean {
  const { subject, tool } = board;
  const { path } = subject;
  const ids = selectedIn(path);
  const is = (keys: string) => matchesKeys(keys, event);
  const arrow = ARROWS[event.key];
  if (is("Enter")) return tool.finish?.() ?? false;
  if (is("Space")) board.isSpaceHeld = true;
  else if (arrow && ids.length > 0) {
    if (!event.repeat) nudging = newGesture();
    const step = subject.grid() * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1);
    subject.move(ids, [arrow[0] * step, arrow[1] * step], nudging);
  } else if ((is("Mod+C") || is("Mod+X")) && ids.length > 0) {
    clipboard = { from: path, paste: subject.copy(ids), pastes: is("Mod+X") ? 0 : 1 };
    if (is("Mod+X")) subject.remove(ids);
  } else if (is("Mod+V") && clipboard && kindOfPath(clipboard.from) === kindOfPath(path)) {
    select(path, clipboard.paste(path, besideOffset(board, clipboard.pastes++)));
  } else return false;
  return true;
}
