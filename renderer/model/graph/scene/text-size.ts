// Sizes are estimated rather than measured, so that a graph has one layout on every machine, before any font has loaded.

/** The widths of Inter's characters, in ems. */
const WIDTHS: [number, string][] = [
  [0.245, "ijl"],
  [0.28, "· !,.:I"],
  [0.33, "';\\`ft|"],
  [0.39, "()/[]1r"],
  [0.46, '“”°-_{}"^'],
  [0.53, "*?s"],
  [0.565, "JLackvxyz"],
  [0.605, "2356789EFbdeghnopqu"],
  [0.65, "#$&+04<=>BPRSTZ~"],
  [0.84, "w≤≥≠"],
  [0.89, "…mM"],
  [1, "@%W"],
];
const EMS = new Map(WIDTHS.flatMap(([ems, characters]) => [...characters].map((each) => [each, ems])));

export function textWidth(text: string, fontSize: number): number {
  let width = 0;
  for (const character of text) width += EMS.get(character) ?? (character >= "\u2e80" ? 1.05 : 0.74);
  return width * fontSize;
}

const LINE_HEIGHT = 16;

/** The room that 12px text takes when wrapped at `widest`. */
export function wrappedSize(text: string, widest: number): { width: number; height: number } {
  const space = textWidth(" ", 12);
  let lines = 1;
  let used = -space;
  let width = 0;
  for (const word of text.split(" ")) {
    const length = textWidth(word, 12);
    const wraps = used > 0 && used + space + length > widest;
    lines += Number(wraps) + Math.max(0, Math.ceil(length / widest) - 1);
    used = Math.min(widest, wraps ? length : used + space + length);
    width = Math.max(width, used);
  }
  return { width: Math.ceil(width), height: lines * LINE_HEIGHT };
}
