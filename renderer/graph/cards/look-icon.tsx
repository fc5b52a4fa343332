import * as lucide from "lucide-react";
import type { Look } from "../model/looks.ts";

const pascalCase = (name: string) => name.replace(/(?:^|-)(\w)/g, (_all, letter: string) => letter.toUpperCase());

/** Any Lucide icon can be named, by its older names too, since a game's own nodes choose theirs. */
export function LookIcon({ look }: { look: Look }) {
  const Icon = (lucide as unknown as Record<string, lucide.LucideIcon>)[`${pascalCase(look.icon)}Icon`] ?? lucide.Box;
  return <Icon size={15} style={{ color: `var(--${look.tone})` }} aria-hidden />;
}
