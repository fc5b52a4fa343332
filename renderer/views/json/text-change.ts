import { diffIndices } from "node-diff3";
import { MOST_ITEMS_COMPARED } from "../../../schemas/merge/lists.ts";

interface TextChange {
  start: number;
  end: number;
  text: string;
}

/** Between the halves of a surrogate pair or of a CRLF, where an editor cannot cut. */
function isInsidePair(text: string, offset: number): boolean {
  return offset > 0 && /^(\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])$/.test(text.slice(offset - 1, offset + 1));
}

/** The one replacement that turns `before` into `after` and touches least, so that cursor and folds stay put. */
export function smallestChange(before: string, after: string): TextChange {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  if (isInsidePair(before, start) || isInsidePair(after, start)) start--;
  let kept = 0;
  while (kept < most - start && before[before.length - 1 - kept] === after[after.length - 1 - kept]) kept++;
  if (kept > 0 && (isInsidePair(before, before.length - kept) || isInsidePair(after, after.length - kept))) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** A replacement for each run of lines that differs, so that a cursor between two of them stays put. */
export function changesByLine(before: string, after: string): TextChange[] {
  const [old, lines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  if (old.length > MOST_ITEMS_COMPARED) return [smallestChange(before, after)];
  return diffIndices(old, lines).map(({ buffer1: [line], buffer1Content, buffer2Content }) => {
    const offset = old.slice(0, line).join("").length;
    const { start, end, text } = smallestChange(buffer1Content.join(""), buffer2Content.join(""));
    return { start: offset + start, end: offset + end, text };
  });
}
