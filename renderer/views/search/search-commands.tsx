import { Command as CommandIcon, Keyboard, Search } from "lucide-react";
import { startFind } from "../../model/search/find.ts";
import type { Command } from "../../ui/commands/index.ts";
import { showDialog } from "../../ui/index.ts";
import { CommandPalette } from "./command-palette.tsx";
import { ShortcutSheet } from "./shortcut-sheet.tsx";

export const searchCommands = {
  find: {
    id: "search.find",
    label: "Find in the project",
    icon: Search,
    keys: ["Mod+F"],
    whileTyping: true,
    menu: "Edit",
    run: () => startFind(),
  },
  palette: {
    id: "search.palette",
    label: "Search or run a command",
    icon: CommandIcon,
    keys: ["Mod+K"],
    whileTyping: true,
    menu: "View",
    run: () => showDialog(<CommandPalette />),
  },
  shortcuts: {
    id: "search.shortcuts",
    label: "Keyboard shortcuts",
    icon: Keyboard,
    keys: ["F1"],
    whileTyping: true,
    menu: "View",
    run: () => showDialog(<ShortcutSheet />),
  },
} satisfies Record<string, Command>;
