import { type Command, isEnabled, menuItemOf } from "../../ui/commands/index.ts";
import type { MenuItem } from "../../ui/index.ts";
import { arrangingCommands } from "./commands/arranging.ts";
import { buildingCommands } from "./commands/building.ts";
import { clipboardCommands } from "./commands/clipboard.ts";
import { bind, type CanvasView, type GraphCommand } from "./commands/context.ts";
import { editingCommands } from "./commands/editing.ts";
import { movingAboutCommands } from "./commands/moving-about.ts";
import type { CanvasRules } from "./rules/rules.ts";

export function graphCommands(kind: CanvasRules["kind"], view: () => CanvasView): (GraphCommand & Command)[] {
  return [buildingCommands, editingCommands, clipboardCommands(view), arrangingCommands, movingAboutCommands]
    .flat()
    .filter(({ only = kind }) => only === kind)
    .map((spec) => bind(spec, view));
}

/** Only what applies is listed, which keeps the menu short. */
export function contextMenuOf(commands: readonly (GraphCommand & Command)[], hasSelection: boolean): MenuItem[] {
  return commands
    .filter((command) => command.section !== undefined && !(command.forCanvas && hasSelection) && isEnabled(command))
    .sort((a, b) => Number(a.section) - Number(b.section))
    .map((command, at, all) => ({
      ...menuItemOf(command),
      startsGroup: at > 0 && all[at - 1]?.section !== command.section,
    }));
}
