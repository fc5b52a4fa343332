import { resolve } from "node:path";
import { expect, test } from "vitest";
import { projectInArguments } from "../../electron/arguments.ts";
import { menuTemplate } from "../../electron/menu.ts";

test.each([
  [["sortie", "game"], true, "game"],
  [["sortie", "--no-sandbox", "-psn_0_1"], true, undefined],
  [["electron", "--inspect=0", "dist", "game"], false, "game"],
  [["electron", "dist"], false, undefined],
])("the project in %j", (argv, isPackaged, expected) => {
  expect(projectInArguments(argv, isPackaged, "/home")).toBe(expected && resolve("/home", expected));
});

const COMMANDS = [
  { id: "play", label: "Play", menu: "Preview", shortcut: "Space" },
  { id: "open", label: "Open", menu: "File", group: "a" },
  { id: "save", label: "Save & close", menu: "File", group: "b", shortcut: "Mod+S", enabled: false },
  { id: "undo", label: "Undo", menu: "Edit", shortcut: "Mod+Z", enabled: false },
];

function outline(platform) {
  const words = (item) => [item.label ?? item.role ?? "-", item.accelerator, item.enabled === false && "(off)"];
  return menuTemplate(COMMANDS, platform, () => {}).map((menu) => [
    menu.label ?? menu.role,
    ...(menu.submenu ?? []).map((item) => words(item).filter(Boolean).join(" ")),
  ]);
}

test("the menu has the editor's commands, the clipboard's roles and no bare keys", () => {
  expect(outline("win32")).toEqual([
    ["File", "Open", "-", "Save && close CmdOrCtrl+S (off)", "-", "quit"],
    ["Edit", "Undo CmdOrCtrl+Z", "-", "Redo CmdOrCtrl+Shift+Z", "Select All CmdOrCtrl+A", "-", "cut", "copy", "paste"],
    ["View", "togglefullscreen", "toggleDevTools"],
    ["Preview", "Play"],
  ]);
});

test("on macOS the application's menu comes first", () => {
  expect(outline("darwin").map(([name]) => name)).toEqual(["appMenu", "File", "Edit", "View", "Preview", "windowMenu"]);
});
