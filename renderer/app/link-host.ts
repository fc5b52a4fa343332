import { followDisk, isDirty, saveProject, useDocuments } from "../model/document/index.ts";
import { host } from "../model/host/index.ts";
import { discardDraft, keepDrafts } from "../model/recovery/keeper.ts";
import { isEnabled, useCommandList } from "../ui/commands/index.ts";
import { usePending } from "../ui/pending.ts";
import { followMenuBar } from "./menu-bar.ts";
import { projectTitle } from "./project.ts";

const MENU_ORDER = ["File", "Edit", "View", "Preview"];

/** Tells the host only what has changed since it was last told. */
function whenChanged<T>(read: () => T, tell: (value: T) => void): () => void {
  let told: string | undefined;
  return () => {
    const value = read();
    const text = JSON.stringify(value);
    if (text !== told) tell(value);
    told = text;
  };
}

/** Keeps the window's title, menu and guard against closing in step with the editor. Returns the way to stop. */
export function linkHost(): () => void {
  const pushDirty = whenChanged(
    () => isDirty(useDocuments.getState()) || usePending.getState().size > 0,
    (dirty) => host.setDirty(dirty),
  );
  const pushMenu = whenChanged(
    () =>
      useCommandList
        .getState()
        .flatMap((command) => {
          const { id, label, menu, keys } = command;
          return menu
            ? [{ id, label, menu, group: id.split(".")[0], shortcut: keys?.[0], enabled: isEnabled(command) }]
            : [];
        })
        .sort((a, b) => MENU_ORDER.indexOf(a.menu) - MENU_ORDER.indexOf(b.menu)),
    (menu) => host.setMenu(menu),
  );
  function push(): void {
    const state = useDocuments.getState();
    document.title =
      state.folder === undefined ? "Sortie" : `${isDirty(state) ? "• " : ""}${projectTitle(state)} – Sortie`;
    pushDirty();
    if (host.desktop) pushMenu();
  }
  push();
  const disk = followDisk(host);
  // Some disks, such as those on a network, tell a watcher nothing.
  addEventListener("focus", disk.refresh);
  const stops = [
    useDocuments.subscribe(push),
    useCommandList.subscribe(push),
    usePending.subscribe(push),
    keepDrafts(host),
    followMenuBar(host),
    host.onSaveBeforeClose(() => saveProject(host)),
    host.onDiscardBeforeClose(() => discardDraft(host)),
    host.onFilesChanged(() => void disk.refresh()),
    disk.stop,
    () => removeEventListener("focus", disk.refresh),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
