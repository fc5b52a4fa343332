import { nameOfPath } from "./formats/kinds.ts";

const LONGEST_NAME = 100;

/** What an imported file is called in a project: its own name, with a number if that is taken. Case is no difference. */
export function nameForImport(sourcePath: string, taken: readonly string[]): string {
  const safe = nameOfPath(sourcePath).replace(/[<>:"|?*\p{Cc}]/gu, "-");
  const stem = [...safe.trim()].slice(0, LONGEST_NAME).join("") || "imported";
  const lowered = new Set(taken.map((name) => name.toLowerCase()));
  let name = stem;
  for (let number = 2; lowered.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
  return name;
}
