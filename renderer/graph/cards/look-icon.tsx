import { Box, icons, type LucideIcon } from "lucide-react";
import type { Look } from "../model/looks.ts";

const pascalCase = (name: string) => name.replace(/(?:^|-)(\w)/g, (_all, letter: string) => letter.toUpperCase());

/** Any Lucide icon can be named, since a game's own nodes choose theirs. */
export function LookIcon({ look }: { look: Look }) {
  const Icon = (icons as Record<string, LucideIcon>)[pascalCase(look.icon)] ?? Box;
  return <Icon size={15} style={{ color: `var(--${look.tone})` }} aria-hidden />;
}
