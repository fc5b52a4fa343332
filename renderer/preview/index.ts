import { SquareArrowOutUpRight } from "lucide-react";
import type { Command } from "../commands/index.ts";
import { dock, popOut, useIsPoppedOut } from "./session.ts";
import { transportCommands } from "./transport-commands.ts";

export { LogPanel } from "./log-panel.tsx";
export { PreviewPanel, TransportBar } from "./panels.tsx";

export const previewCommands: readonly Command[] = [
  ...transportCommands,
  {
    id: "preview.pop-out",
    label: "Pop the preview out or back",
    menu: "Preview",
    icon: SquareArrowOutUpRight,
    run: () => (useIsPoppedOut.getState() ? dock() : popOut()),
  },
];
