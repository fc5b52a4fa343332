import type { LucideIcon } from "lucide-react";
import type { MenuItem } from "../menu.tsx";

/** Something the user can ask for. Shortcuts, buttons and menus are all made from these. */
export interface Command {
  id: string;
  label: string;
  icon?: LucideIcon;
  /** Such as "Mod+Shift+Z", "F2" or "Space". The first is the one shown. */
  keys?: readonly string[];
  /** Its keys work in a text field too. */
  whileTyping?: boolean;
  /** Where the application's menu lists it. */
  menu?: "File" | "Edit" | "View" | "Preview";
  enabled?(): boolean;
  run(): unknown;
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export function menuItemOf(command: Command): MenuItem {
  const { label, icon, keys, run } = command;
  return { label, icon, keys: keys?.[0], disabled: !isEnabled(command), run };
}
