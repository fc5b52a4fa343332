import { Menu as MenuIcon } from "lucide-react";
import { useEffect } from "react";
import { CommandButton, handleShortcut, menuItemOf, useCommands } from "../commands/index.ts";
import { isDirty, useDocuments } from "../document/index.ts";
import { acceptDroppedTracks } from "../level/index.ts";
import { previewCommands, TransportBar } from "../preview/index.ts";
import { watchProblems } from "../problems/watch-problems.ts";
import { RecoveryBar } from "../recovery/recovery-bar.tsx";
import { Button, IconButton, Menu } from "../ui/index.ts";
import { appCommands } from "./app-commands.ts";
import { Dock } from "./dock.tsx";
import { projectTitle } from "./project.ts";

const OWN_COMMANDS = Object.values(appCommands);
const COMMANDS = [...OWN_COMMANDS, ...previewCommands];

const menuItems = () =>
  OWN_COMMANDS.map((command, at) => ({
    ...menuItemOf(command),
    startsGroup: at > 0 && OWN_COMMANDS[at - 1]?.menu !== command.menu,
  }));

function TopBar() {
  const title = useDocuments(projectTitle);
  const folder = useDocuments((state) => state.folder);
  const hasEdits = useDocuments((state) => isDirty(state));
  const { save, undo, redo, theme } = appCommands;
  return (
    <header className="top-bar">
      <div className="row">
        <Menu items={menuItems}>
          <IconButton icon={MenuIcon} label="Menu" />
        </Menu>
        <h1>Sortie</h1>
        <span className="muted truncate" title={folder}>
          {title}
        </span>
      </div>
      <TransportBar />
      <div className="row top-bar-end">
        <CommandButton command={undo} />
        <CommandButton command={redo} />
        <CommandButton command={theme} />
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
  useEffect(acceptDroppedTracks, []);
  useEffect(() => {
    window.addEventListener("keydown", handleShortcut);
    return () => window.removeEventListener("keydown", handleShortcut);
  }, []);
  return (
    <div className="workspace">
      <TopBar />
      <RecoveryBar />
      <div className="workspace-dock">
        <Dock />
      </div>
    </div>
  );
}
