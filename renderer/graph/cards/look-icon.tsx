import icons from "virtual:node-icons";
import { Box } from "lucide-react";
import type { Look } from "../model/looks.ts";

export function LookIcon({ look }: { look: Look }) {
  const Icon = icons.get(look.icon) ?? Box;
  return <Icon size={15} style={{ color: `var(--${look.tone})` }} aria-hidden />;
}
