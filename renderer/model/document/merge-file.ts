import { diff3Merge } from "node-diff3";
import { type ProjectFile, readProjectFile } from "../../../schemas/files/read.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import type { DocumentOf } from "../../../schemas/formats/kinds.ts";
import { MOST_ITEMS_COMPARED, type Side } from "../../../schemas/merge/lists.ts";
import { type Clash, mergeDocuments } from "../../../schemas/merge/merge.ts";
import { renumberMyAdditions } from "../../../schemas/merge/renumber.ts";
import { catalogue } from "./catalogue.ts";
import { isBroken } from "./files.ts";
import type { FileMerge, FileVersion } from "./store.ts";

/** Two files that could not be read both have no text, so their problems are compared too. */
export function isSameFile(a: FileVersion, b: FileVersion): boolean {
  return a === b || (a?.text === b?.text && (a?.text !== "" || a.problems[0]?.message === b?.problems[0]?.message));
}

const canonicalText = (kind: FileKind, document: unknown): string =>
  writeDocument(kind, document as DocumentOf<FileKind>, catalogue);

/** Merging line by line keeps comments and spacing. Undefined where both sides changed the same lines. */
function mergeLines(base: ProjectFile, mine: ProjectFile, theirs: ProjectFile): FileVersion {
  const linesOf = ({ text }: ProjectFile) => text.split(/\r?\n/);
  if ([base, mine, theirs].some((file) => linesOf(file).length > MOST_ITEMS_COMPARED)) return undefined;
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  if (regions.some(({ conflict }) => conflict)) return undefined;
  const lineEnd = theirs.text.includes("\r\n") ? "\r\n" : "\n";
  return readProjectFile(mine.path, regions.flatMap(({ ok = [] }) => ok).join(lineEnd));
}

function mergeReadable(
  files: Record<"base" | Side, ProjectFile>,
  isReferredTo: ((id: string) => boolean) | undefined,
): FileMerge | undefined {
  const { path, kind } = files.mine;
  const canonical = ({ document }: ProjectFile): unknown => JSON.parse(canonicalText(kind, document));
  const versions = { base: canonical(files.base), mine: canonical(files.mine), theirs: canonical(files.theirs) };
  if (isReferredTo) renumberMyAdditions(versions, isReferredTo);
  const hasTypedComments = files.mine.hasComments;
  const isHandWritten = [files.mine, files.theirs].some(({ text, document }) => text !== canonicalText(kind, document));
  const byLines = isHandWritten ? mergeLines(files.base, files.mine, files.theirs) : undefined;

  function outcome(winner: Side): { file: ProjectFile; clashes: Clash[] } | undefined {
    const merged = mergeDocuments(versions, winner);
    if (!merged) return undefined;
    const text = canonicalText(kind, merged.document);
    const hasSameMeaning = (file: FileVersion) => !!file?.document && canonicalText(kind, file.document) === text;
    const spelled = [byLines, ...(hasTypedComments ? [] : [files.theirs])].find(hasSameMeaning);
    // Saving asks before it drops the comments on disk, but nothing would ask about those that are only here.
    if (!spelled && hasTypedComments) return undefined;
    const file = spelled ?? readProjectFile(path, text);
    return isBroken(file) ? undefined : { file, clashes: merged.clashes };
  }

  const mine = outcome("mine");
  const theirs = mine?.clashes.length === 0 ? mine : outcome("theirs");
  return mine && theirs && { clashes: mine.clashes, mine: mine.file, theirs: theirs.file };
}

/**
 * Merges two versions of a file that both started from `base`. What cannot be merged in parts clashes as a whole.
 * Give `isReferredTo` where the sides were made apart, so that an id which both have just added is a coincidence.
 */
export function mergeFile(
  base: FileVersion,
  mine: FileVersion,
  theirs: FileVersion,
  isReferredTo?: (id: string) => boolean,
): FileMerge {
  if (isSameFile(base, mine) || isSameFile(mine, theirs)) return { clashes: [], mine: theirs, theirs };
  if (isSameFile(base, theirs)) return { clashes: [], mine, theirs: mine };
  const areReadable = base && mine && theirs && ![base, mine, theirs].some(isBroken);
  const merged = areReadable ? mergeReadable({ base, mine, theirs }, isReferredTo) : undefined;
  return merged ?? { clashes: [{ place: [], mine: mine?.text, theirs: theirs?.text }], mine, theirs };
}
