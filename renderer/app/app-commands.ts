import { FileJson, House, Play, Redo2, Save, Settings, SunMoon, Table, Undo2, Users, X } from "lucide-react";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import { closeTab, openTab, redo, saveProject, setView, undo, useDocuments } from "../model/document/index.ts";
import { host } from "../model/host/index.ts";
import { tryBehaviour } from "../model/scenario/try-behaviour.ts";
import type { Command } from "../ui/commands/index.ts";
import { setTheme, useTheme } from "../ui/index.ts";
import { importCommand } from "../views/import/index.ts";
import { exportCommand } from "../views/project/export-dialog.tsx";
import { runTestsCommand } from "../views/tests/tests-panel.tsx";
import { showReport } from "./layout/screen.ts";
import { closeProject } from "./project.ts";

const state = useDocuments.getState;

function onActiveTab(run: (path: string) => void): Pick<Command, "enabled" | "run"> {
  return { enabled: () => state().activeTab !== undefined, run: () => run(state().activeTab ?? "") };
}

function onBehaviour(run: (path: string) => void): Pick<Command, "enabled" | "run"> {
  return {
    ...onActiveTab(run),
    enabled: () => state().files.get(state().activeTab ?? "")?.kind === "behaviour",
  };
}

export const appCommands = {
  save: {
    id: "file.save",
    label: "Save",
    icon: Save,
    keys: ["Mod+S"],
    whileTyping: true,
    menu: "File",
    run: () => saveProject(host),
  },
  import: importCommand,
  export: exportCommand,
  settings: {
    id: "file.settings",
    label: "Project settings",
    icon: Settings,
    menu: "File",
    run: () => openTab(PROJECT_FILE),
  },
  closeTab: { id: "file.close-tab", label: "Close tab", icon: X, menu: "File", ...onActiveTab(closeTab) },
  closeProject: { id: "file.close-project", label: "Close project", icon: House, menu: "File", run: closeProject },
  undo: {
    id: "edit.undo",
    label: "Undo",
    icon: Undo2,
    keys: ["Mod+Z"],
    menu: "Edit",
    enabled: () => state().undoSteps.length > 0,
    run: undo,
  },
  redo: {
    id: "edit.redo",
    label: "Redo",
    icon: Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    menu: "Edit",
    enabled: () => state().redoSteps.length > 0,
    run: redo,
  },
  json: {
    id: "view.json",
    label: "Show or hide the JSON",
    icon: FileJson,
    keys: ["Mod+E"],
    whileTyping: true,
    menu: "View",
    ...onActiveTab((path) => setView(path, state().views.get(path) === "json" ? "visual" : "json")),
  },
  table: {
    id: "view.table",
    label: "Show the table",
    icon: Table,
    menu: "View",
    ...onBehaviour((path) => setView(path, "table")),
  },
  variants: {
    id: "view.variants",
    label: "Show the variants",
    icon: Users,
    menu: "View",
    ...onBehaviour((path) => setView(path, "variants")),
  },
  theme: {
    id: "view.theme",
    label: "Switch theme",
    icon: SunMoon,
    menu: "View",
    run: () => setTheme(useTheme.getState() === "dark" ? "light" : "dark"),
  },
  tryBehaviour: {
    id: "preview.try-behaviour",
    label: "Try this behaviour",
    icon: Play,
    menu: "Preview",
    ...onBehaviour(tryBehaviour),
  },
  runTests: {
    ...runTestsCommand,
    run() {
      showReport("tests");
      return runTestsCommand.run();
    },
  },
} satisfies Record<string, Command>;
