import { Menu as MenuIcon } from "lucide-react";
import { useEffect } from "react";
import { debugCommands } from "../model/debugger/commands.ts";
import { recordingCommands } from "../model/debugger/recordings.ts";
import { isDirty, useDocuments } from "../model/document/index.ts";
import { watchProblems } from "../model/problems/watch-problems.ts";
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
import { Dock } from "./dock.tsx";
import { projectTitle } from "./project.ts";

const OWN_COMMANDS = [...Object.values(appCommands), ...Object.values(searchCommands)];
const COMMANDS = [...OWN_COMMANDS, ...refactorCommands, ...previewCommands, ...debugCommands, ...recordingCommands];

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
  const { save, undo, redo, theme, export: exporting } = appCommands;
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
      </div>
      <TransportBar />
      <div className="row top-bar-end">
        <Button className="search-box" onClick={searchCommands.palette.run}>
          <span className="truncate">{searchCommands.palette.label}</span>
          <kbd aria-hidden>{keysInWords("Mod+K")}</kbd>
        </Button>
        <CommandButton command={undo} />
        <CommandButton command={redo} />
        <CommandButton command={theme} />
        <CommandButton command={appCommands.import} />
        <Button tooltip={exporting.label} keys={exporting.keys[0]} icon={exporting.icon} onClick={exporting.run}>
          Export
        </Button>
        <Button
          tooltip={hasEdits ? "Save the edited files" : "All is saved"}
          keys={save.keys[0]}
          icon={save.icon}
          onClick={save.run}
        >
          Save{hasEdits && <span className="unsaved-dot" />}
        </Button>
      </div>
    </header>
  );
}

export function Workspace() {
  useCommands(COMMANDS);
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
      <div className="workspace-dock">
        <Dock />
      </div>
    </div>
  );
}
