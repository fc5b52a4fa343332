// Sizes are estimated rather than measured, so that a graph has one layout on every machine, before any font has loaded.

/** The widths of Inter's characters, in ems. */
const WIDTHS: [number, string][] = [
  [0.28, "ijl· !,.:I"],
  [0.36, "';\\`ft|()/[]"],
  [0.44, "1r“”°-_{}"],
  [0.56, '"^*?sJLackvxyz'],
  [0.61, "2356789EFbdeghnopqu"],
  [0.66, "#$&+04<=>BPRSTZ~"],
  [0.88, "w≤≥≠…m"],
  [1, "M@%W"],
];
const EMS = new Map(WIDTHS.flatMap(([ems, characters]) => [...characters].map((each) => [each, ems])));
/** Enough for semi-bold text. */
const SLACK = 1.03;

export function textWidth(text: string, fontSize: number): number {
  let width = 0;
  for (const character of text) width += EMS.get(character) ?? (character >= "\u2e80" ? 1.05 : 0.76);
  return width * fontSize * SLACK;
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
