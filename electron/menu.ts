import type { MenuItemConstructorOptions as Item } from "electron";
import { z } from "zod";
import type { MenuCommand } from "../host/contract.ts";
import type { MenuChoice } from "./channels.ts";

export const menuCommandsSchema: z.ZodType<MenuCommand[]> = z.array(
  z.object({
    id: z.string(),
    label: z.string(),
    menu: z.string(),
    group: z.string().optional(),
    shortcut: z.string().optional(),
    enabled: z.boolean().optional(),
  }),
);

type Choose = (choice: MenuChoice) => void;

const LINE: Item = { type: "separator" };

/** Electron's roles for these would reach only text fields, never the document. */
const TEXT_ACTIONS = [
  { action: "undo", label: "Undo", accelerator: "CmdOrCtrl+Z" },
  { action: "redo", label: "Redo", accelerator: "CmdOrCtrl+Shift+Z" },
  { action: "selectAll", label: "Select All", accelerator: "CmdOrCtrl+A" },
] as const;

/** The clipboard's roles have these keys. */
const RESERVED = ["CmdOrCtrl+X", "CmdOrCtrl+C", "CmdOrCtrl+V"];

/** A key with neither Ctrl nor Cmd stays with the page, as the menu would take it from someone who is typing. */
function acceleratorFor(shortcut = ""): string | undefined {
  if (!/^(Mod|Ctrl)\+/.test(shortcut)) return undefined;
  const accelerator = shortcut
    .replace("Mod+", "CmdOrCtrl+")
    .replace(/\+\+$/, "+Plus")
    .replace("+Arrow", "+")
    .replace(/\+[a-z]$/, (key) => key.toUpperCase());
  return RESERVED.includes(accelerator) ? undefined : accelerator;
}

function itemsFor(commands: readonly MenuCommand[], choose: Choose): Item[] {
  return commands.flatMap(({ id, label, group, shortcut, enabled = true }, index) => {
    const accelerator = acceleratorFor(shortcut);
    const inTextField = TEXT_ACTIONS.find((text) => text.accelerator === accelerator)?.action;
    const item: Item = {
      id,
      label: label.replaceAll("&", "&&"),
      accelerator,
      // A text field may have something to undo when the document has not.
      enabled: enabled || inTextField !== undefined,
      click: () => choose({ id: enabled ? id : undefined, inTextField }),
    };
    return index > 0 && commands[index - 1]?.group !== group ? [LINE, item] : [item];
  });
}

/** On macOS a text field has only the keys that the menu gives it, so those that the editor lacks are added. */
function textItems(present: readonly Item[], choose: Choose): Item[] {
  const missing = TEXT_ACTIONS.filter((text) => !present.some((item) => item.accelerator === text.accelerator));
  return missing.map(({ action, ...item }) => ({ ...item, click: () => choose({ inTextField: action }) }));
}

function menu(label: string, ...groups: Item[][]): Item {
  const filled = groups.filter((group) => group.length > 0);
  return { label, submenu: filled.flatMap((group, index) => (index > 0 ? [LINE, ...group] : group)) };
}

export function menuTemplate(commands: readonly MenuCommand[], platform: NodeJS.Platform, choose: Choose): Item[] {
  const isMac = platform === "darwin";
  const itemsIn = (name: string): Item[] =>
    itemsFor(
      commands.filter((command) => command.menu === name),
      choose,
    );
  const others = new Set(commands.map((command) => command.menu).filter((name) => !/^(File|Edit|View)$/.test(name)));
  const clipboard: Item[] = [{ role: "cut" }, { role: "copy" }, { role: "paste" }];
  const menus = [
    menu("File", itemsIn("File"), [isMac ? { role: "close", accelerator: "Cmd+Shift+W" } : { role: "quit" }]),
    menu("Edit", itemsIn("Edit"), textItems(itemsFor(commands, choose), choose), clipboard),
    menu("View", itemsIn("View"), [{ role: "togglefullscreen" }, { role: "toggleDevTools" }]),
    ...Array.from(others, (name) => menu(name, itemsIn(name))),
  ];
  return isMac ? [{ role: "appMenu" }, ...menus, { role: "windowMenu" }] : menus;
}
