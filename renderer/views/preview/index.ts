import { SquareArrowOutUpRight } from "lucide-react";
import { attachCommand } from "../../model/attach/command.ts";
import { dock, popOut, useIsPoppedOut } from "../../model/run/session.ts";
import { isPreviewing, transportCommands } from "../../model/run/transport-commands.ts";
import type { Command } from "../../ui/commands/index.ts";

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
