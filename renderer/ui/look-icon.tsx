import icons from "virtual:node-icons";
import { Box } from "lucide-react";

/** `icon` is the name of a Lucide icon, and `tone` of a colour token. */
export function LookIcon({ look }: { look: { icon: string; tone: string } }) {
  const Icon = icons.get(look.icon) ?? Box;
  return <Icon size={15} style={{ color: `var(--${look.tone})` }} aria-hidden />;
}
