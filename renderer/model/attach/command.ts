import { Plug } from "lucide-react";
import type { Command } from "../../ui/commands/command.ts";
import { isPreviewing } from "../run/transport-commands.ts";
import { attach } from "./attachment.ts";

export const attachCommand: Command = {
  id: "preview.attach",
  label: "Attach to a game",
  menu: "Preview",
  icon: Plug,
  enabled: isPreviewing,
  run: () => void attach(),
};
