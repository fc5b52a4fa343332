import { Menu as MenuIcon, Search } from "lucide-react";
import { useEffect } from "react";
import { debugCommands } from "../model/debugger/commands.ts";
import { recordingCommands } from "../model/debugger/recordings.ts";
import { isDirty, useDocuments } from "../model/document/index.ts";
import { watchProblems } from "../model/problems/watch-problems.ts";
import { followScenario } from "../model/scenario/follow-scenario.ts";
import {
  type Command,
  CommandButton,
  handleShortcut,
  menuItemOf,
  useCommandList,
  useCommands,
} from "../ui/commands/index.ts";
import { Button, IconButton, Menu } from "../ui/index.ts";
import { keysInWords } from "../ui/keys.ts";
import { refactorCommands } from "../views/files/refactor-commands.ts";
import { GuideBar } from "../views/guide/guide-bar.tsx";
import { acceptDroppedFiles } from "../views/import/index.ts";
import { previewCommands, TransportBar } from "../views/preview/index.ts";
import { ClashDialog } from "../views/recovery/clash-dialog.tsx";
import { DiskBars } from "../views/recovery/disk-bars.tsx";
import { RecoveryBar } from "../views/recovery/recovery-bar.tsx";
import { searchCommands } from "../views/search/search-commands.tsx";
import { appCommands } from "./app-commands.ts";
import { PanelArea } from "./layout/panel-area.tsx";
import { Rail } from "./layout/rail.tsx";
import { PANELS } from "./panels.tsx";
import { projectTitle } from "./project.ts";
import { mindWorkspace, WorkspaceSwitch, workspaceCommands } from "./workspace-switch.tsx";

const OWN_COMMANDS = [...Object.values(appCommands), ...Object.values(searchCommands)];
const COMMANDS = [
  ...OWN_COMMANDS,
  ...workspaceCommands,
  ...refactorCommands,
  ...previewCommands,
  ...debugCommands,
  ...recordingCommands,
];

const itemsOf = (title: Command["menu"]) => () =>
  useCommandList
    .getState()
    .filter(({ menu }) => menu === title)
    .map(menuItemOf);

const SUBMENUS = { Edit: itemsOf("Edit"), View: itemsOf("View"), Preview: itemsOf("Preview") };

function TopBar() {
  const title = useDocuments(projectTitle);
  const folder = useDocuments((state) => state.folder);
  const hasEdits = useDocuments((state) => isDirty(state));
  const { save, undo, redo, export: exporting } = appCommands;
  return (
    <header className="top-bar">
      <div className="row">
        <Menu items={itemsOf("File")} submenus={SUBMENUS}>
          <IconButton icon={MenuIcon} label="Menu" />
        </Menu>
        <h1>Sortie</h1>
        <span className="muted truncate" title={folder}>
          {title}
        </span>
        <WorkspaceSwitch />
      </div>
      <TransportBar />
      <div className="row top-bar-end">
        <Button
          className="search-box"
          icon={Search}
          aria-label={searchCommands.palette.label}
          onClick={searchCommands.palette.run}
        >
          <span className="truncate">{searchCommands.palette.label}</span>
          <kbd aria-hidden>{keysInWords("Mod+K")}</kbd>
        </Button>
        <CommandButton command={undo} />
        <CommandButton command={redo} />
        <CommandButton command={appCommands.import} />
        <Button tooltip={exporting.label} keys={exporting.keys[0]} onClick={exporting.run}>
          Export
        </Button>
        <Button tooltip={hasEdits ? "Save the edited files" : "All is saved"} keys={save.keys[0]} onClick={save.run}>
          Save{hasEdits && <span className="unsaved-dot" />}
        </Button>
      </div>
    </header>
  );
}

export function Workspace() {
  useCommands(COMMANDS);
  useEffect(mindWorkspace, []);
  useEffect(followScenario, []);
  useEffect(watchProblems, []);
  useEffect(acceptDroppedFiles, []);
  useEffect(() => {
    window.addEventListener("keydown", handleShortcut);
    return () => window.removeEventListener("keydown", handleShortcut);
  }, []);
  return (
    <div className="workspace">
      <TopBar />
      <RecoveryBar />
      <DiskBars />
      <ClashDialog />
      <GuideBar />
      <div className="workspace-body">
        <Rail panels={PANELS}>
          <CommandButton command={searchCommands.shortcuts} />
          <CommandButton command={appCommands.theme} />
        </Rail>
        <PanelArea panels={PANELS} />
      </div>
    </div>
  );
}
