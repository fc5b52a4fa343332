import { Menu as MenuIcon } from "lucide-react";
import { useEffect } from "react";
import {
  type Command,
  CommandButton,
  handleShortcut,
  menuItemOf,
  useCommandList,
  useCommands,
} from "../commands/index.ts";
import { useDebugger } from "../debugger/index.ts";
import { isDirty, useDocuments } from "../document/index.ts";
import { GuideBar } from "../guide/guide-bar.tsx";
import { acceptDroppedFiles } from "../import/index.ts";
import { previewCommands, TransportBar } from "../preview/index.ts";
import { watchProblems } from "../problems/watch-problems.ts";
import { ClashDialog } from "../recovery/clash-dialog.tsx";
import { DiskBars } from "../recovery/disk-bars.tsx";
import { RecoveryBar } from "../recovery/recovery-bar.tsx";
import { refactorCommands } from "../refactor/refactor-commands.ts";
import { searchCommands } from "../search/search-commands.tsx";
import { Button, IconButton, Menu } from "../ui/index.ts";
import { keysInWords } from "../ui/keys.ts";
import { appCommands } from "./app-commands.ts";
import { Dock } from "./dock.tsx";
import { projectTitle } from "./project.ts";

const OWN_COMMANDS = [...Object.values(appCommands), ...Object.values(searchCommands)];
const COMMANDS = [...OWN_COMMANDS, ...refactorCommands, ...previewCommands];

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
  useDebugger();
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
