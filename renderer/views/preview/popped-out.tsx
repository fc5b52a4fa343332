import { PanelRight } from "lucide-react";
import { create } from "zustand";
import { transportCommands } from "../../model/run/transport-commands.ts";
import { connect } from "../../model/run/viewer.ts";
import { holdLock, linkNames, type ToEditor, type ToWindow, whenReleased } from "../../model/run/window-link.ts";
import type { Named } from "../../model/world/named.ts";
import { IconButton } from "../../ui/button.tsx";
import { useCommands } from "../../ui/commands/registry.ts";
import { EmptyState } from "../../ui/layout.tsx";
import { setTheme } from "../../ui/theme.ts";
import { PreviewView } from "./preview-view.tsx";
import { Transport } from "./transport.tsx";

const names = linkNames(location.hash.slice(1));
const talk = new BroadcastChannel(names.talk);
const tellEditor = (message: ToEditor) => talk.postMessage(message);
const useWindow = create<{ named: readonly Named[]; isOrphan: boolean }>(() => ({ named: [], isOrphan: false }));

export function PreviewWindow() {
  const { named, isOrphan } = useWindow();
  useCommands(transportCommands);
  if (isOrphan)
    return <EmptyState title="The editor was closed">Pop the preview out again from the editor.</EmptyState>;
  return (
    <main className="preview-window">
      <Transport />
      <PreviewView named={named} tellEditor={tellEditor}>
        <IconButton icon={PanelRight} label="Dock in the editor" onClick={() => window.close()} />
      </PreviewView>
    </main>
  );
}

talk.onmessage = ({ data: message }: MessageEvent<ToWindow>) => {
  if (message.type === "close") return window.close();
  setTheme(message.theme);
  useWindow.setState({ named: message.named });
};
holdLock(names.windowLock, () => {
  connect(new BroadcastChannel(names.run));
  tellEditor({ type: "opened" });
});
whenReleased(names.editorLock, () => {
  useWindow.setState({ isOrphan: true });
  window.close();
});
