export { type Command, isEnabled, menuItemOf } from "./command.ts";
export { CommandButton } from "./command-button.tsx";
export { CommandButtons, CommandMenu } from "./command-menu.tsx";
export { handleShortcut, runCommand, useCommandList, useCommands } from "./registry.ts";
