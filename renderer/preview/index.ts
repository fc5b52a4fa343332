import { SquareArrowOutUpRight } from "lucide-react";
import { attachCommand } from "../attach/command.ts";
import type { Command } from "../commands/index.ts";
import { dock, popOut, useIsPoppedOut } from "./session.ts";
import { isPreviewing, transportCommands } from "./transport-commands.ts";

export { LogPanel } from "./log-panel.tsx";
export { PreviewPanel, TransportBar } from "./panels.tsx";

export const previewCommands: readonly Command[] = [
  ...transportCommands,
  attachCommand,
  {
    id: "preview.pop-out",
    label: "Pop the preview out or back",
    menu: "Preview",
    icon: SquareArrowOutUpRight,
    enabled: isPreviewing,
    run: () => (useIsPoppedOut.getState() ? dock() : popOut()),
  },
];
