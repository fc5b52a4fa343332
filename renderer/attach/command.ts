import { Plug } from "lucide-react";
import type { Command } from "../commands/index.ts";
import { isPreviewing } from "../preview/transport-commands.ts";
import { attach } from "./attachment.ts";

export const attachCommand: Command = {
  id: "preview.attach",
  label: "Attach to a game",
  menu: "Preview",
  icon: Plug,
  enabled: isPreviewing,
  run: () => void attach(),
};
