import type { BaseWindow, MenuItemConstructorOptions as Item } from "electron";
import { z } from "zod";
import type { MenuChoice, MenuCommand } from "../host/contract.ts";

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

/** `focused` is the window that had the keyboard, if any did. */
type Choose = (choice: MenuChoice, focused: BaseWindow | undefined) => void;

const LINE: Item = { type: "separator" };

/** These act on whatever has the focus. Electron's roles for them would reach only text fields, never the document. */
const FOCUS_ACTIONS = [
  { inTextField: "undo", label: "Undo", keys: "Mod+Z" },
  { inTextField: "redo", label: "Redo", keys: "Mod+Shift+Z" },
  { inTextField: "selectAll", label: "Select All", keys: "Mod+A" },
] as const;

/** The clipboard's roles have these keys. They reach the page as its cut, copy and paste events. */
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

/**
 * An accelerator fires only for a key that the page has let pass, perhaps on purpose, as on a dialog. So it never runs
 * a command by itself: it goes back to the page as a key.
 */
function itemsFor(commands: readonly MenuCommand[], choose: Choose): Item[] {
  return commands.flatMap(({ id, label, group, shortcut: keys, enabled = true }, index) => {
    const accelerator = acceleratorFor(keys);
    const inTextField = FOCUS_ACTIONS.find((action) => action.keys === keys)?.inTextField;
    const item: Item = {
      id,
      label: label.replaceAll("&", "&&"),
      accelerator,
      // A text field may have something to undo when the document has not.
      enabled: enabled || inTextField !== undefined,
      click(_item, focused, event) {
        const isKey = keys && accelerator && (inTextField || event?.triggeredByAccelerator);
        choose(isKey ? { keys, inTextField } : { id }, focused);
      },
    };
    return index > 0 && commands[index - 1]?.group !== group ? [LINE, item] : [item];
  });
}

/** On macOS a text field has only the keys that the menu gives it, so those that the editor's menus lack are added. */
function focusItems(commands: readonly MenuCommand[], choose: Choose): Item[] {
  const missing = FOCUS_ACTIONS.filter(({ keys }) => !commands.some(({ shortcut }) => shortcut === keys));
  return missing.map(({ label, keys, inTextField }) => ({
    label,
    accelerator: acceleratorFor(keys),
    click: (_item, focused) => choose({ keys, inTextField }, focused),
  }));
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
    menu("Edit", itemsIn("Edit"), focusItems(commands, choose), clipboard),
    menu("View", itemsIn("View"), [{ role: "togglefullscreen" }, { role: "toggleDevTools" }]),
    ...Array.from(others, (name) => menu(name, itemsIn(name))),
  ];
  return isMac ? [{ role: "appMenu" }, ...menus, { role: "windowMenu" }] : menus;
}
