import { AppWindow, SquareArrowOutUpRight } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { resumeAttaching } from "../../model/attach/attachment.ts";
import { attachCommand } from "../../model/attach/command.ts";
import { useDocuments } from "../../model/document/index.ts";
import { useNamed } from "../../model/level/named-by-selection.ts";
import { dock, hear, popOut, startPreview, useIsPoppedOut } from "../../model/run/session.ts";
import { useRun } from "../../model/run/viewer.ts";
import { CommandButton } from "../../ui/commands/index.ts";
import { Button, EmptyState, IconButton } from "../../ui/index.ts";
import { GamePanel, GameTransport } from "./game-panel.tsx";
import { PreviewView } from "./preview-view.tsx";
import { Transport } from "./transport.tsx";

export function TransportBar() {
  useEffect(startPreview, []);
  const folder = useDocuments((state) => state.folder);
  useEffect(() => resumeAttaching(folder), [folder]);
  return useRun((run) => run.isAttached) ? <GameTransport /> : <Transport />;
}

/** `corner` ends its bar. */
export function PreviewPanel({ corner }: { corner: ReactNode }) {
  const named = useNamed();
  const isPoppedOut = useIsPoppedOut();
  if (useRun((run) => run.isAttached)) return <GamePanel corner={corner} />;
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
      {corner}
    </PreviewView>
  );
}
