// Sizes are estimated rather than measured, so that a graph has one layout on every machine, before any font has loaded.

function ems(character: string): number {
  if (" iljtfr.,:;'!|()·I".includes(character)) return 0.35;
  if ("mwMW%@".includes(character)) return 0.92;
  if (character >= "\u2e80") return 1.05;
  return character >= "a" && character <= "z" ? 0.59 : 0.68;
}

export function textWidth(text: string, fontSize: number): number {
  let width = 0;
  for (const character of text) width += ems(character);
  return Math.ceil(width * fontSize);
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
  return { width, height: lines * LINE_HEIGHT };
}
