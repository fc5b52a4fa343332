import { AppWindow, SquareArrowOutUpRight } from "lucide-react";
import { useEffect } from "react";
import { mainBehaviour } from "../../../schemas/project.ts";
import { resumeAttaching } from "../../model/attach/attachment.ts";
import { attachCommand } from "../../model/attach/command.ts";
import { openTab, pathOfName, projectOf, useDocuments } from "../../model/document/index.ts";
import { useNamed } from "../../model/level/named-by-selection.ts";
import { dock, hear, popOut, startPreview, useIsPoppedOut } from "../../model/run/session.ts";
import { useRun } from "../../model/run/viewer.ts";
import { CommandButton } from "../../ui/commands/index.ts";
import { Button, EmptyState, IconButton } from "../../ui/index.ts";
import { GamePanel, GameTransport } from "./game-panel.tsx";
import { PreviewView } from "./preview-view.tsx";
import { Transport } from "./transport.tsx";

/** Someone who is looking at a graph wants the graph that is running, and likewise with a level. */
function followScenario(name: string): void {
  const state = useDocuments.getState();
  const project = projectOf(state);
  const kind = state.activeTab === undefined ? "behaviour" : state.files.get(state.activeTab)?.kind;
  if (kind !== "behaviour" && kind !== "level") return;
  const path = pathOfName(
    state,
    kind,
    kind === "level" ? project.scenario.get(name)?.level : mainBehaviour(project, name),
  );
  if (path) openTab(path);
}

export function TransportBar() {
  useEffect(startPreview, []);
  const folder = useDocuments((state) => state.folder);
  useEffect(() => resumeAttaching(folder), [folder]);
  return useRun((run) => run.isAttached) ? <GameTransport /> : <Transport onScenario={followScenario} />;
}

export function PreviewPanel() {
  useEffect(startPreview, []);
  const named = useNamed();
  const isPoppedOut = useIsPoppedOut();
  if (useRun((run) => run.isAttached)) return <GamePanel />;
  if (isPoppedOut) {
    return (
      <EmptyState icon={AppWindow} title="The preview is in its own window">
        <Button onClick={dock}>Bring it back</Button>
      </EmptyState>
    );
  }
  return (
    <PreviewView named={named} tellEditor={hear}>
      <CommandButton command={attachCommand} />
      <IconButton icon={SquareArrowOutUpRight} label="Pop out" onClick={popOut} />
    </PreviewView>
  );
}
