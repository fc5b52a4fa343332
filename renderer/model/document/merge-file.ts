import { diff3Merge } from "node-diff3";
import { type ProjectFile, readProjectFile } from "../../../schemas/files/read.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import type { DocumentOf } from "../../../schemas/formats/kinds.ts";
import { isSame } from "../../../schemas/merge/elements.ts";
import { MOST_ITEMS_COMPARED, type Side } from "../../../schemas/merge/lists.ts";
import { type Clash, mergeDocuments } from "../../../schemas/merge/merge.ts";
import { freeIdsForMyAdditions, mayReferTo, withNewIds } from "../../../schemas/merge/renumber.ts";
import { catalogue } from "./catalogue.ts";
import { fileFromDocument, isBroken } from "./files.ts";
import type { FileMerge, FileVersion } from "./store.ts";

/** Two files that could not be read both have no text, so their problems are compared too. */
export function isSameFile(a: FileVersion, b: FileVersion): boolean {
  return a === b || (a?.text === b?.text && (a?.text !== "" || a.problems[0]?.message === b?.problems[0]?.message));
}

const canonicalText = (kind: FileKind, document: unknown): string =>
  writeDocument(kind, document as DocumentOf<FileKind>, catalogue);

export const canonical = ({ kind, document }: ProjectFile): Record<string, unknown> =>
  JSON.parse(canonicalText(kind, document));

/** Merging line by line keeps comments and spacing. Undefined where both sides changed the same lines. */
function mergeLines(base: ProjectFile, mine: ProjectFile, theirs: ProjectFile): FileVersion {
  const linesOf = ({ text }: ProjectFile) => text.split(/\r?\n/);
  if ([base, mine, theirs].some((file) => linesOf(file).length > MOST_ITEMS_COMPARED)) return undefined;
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  if (regions.some(({ conflict }) => conflict)) return undefined;
  const lineEnd = theirs.text.includes("\r\n") ? "\r\n" : "\n";
  return readProjectFile(mine.path, regions.flatMap(({ ok = [] }) => ok).join(lineEnd));
}

function mergeReadable(files: Record<"base" | Side, ProjectFile>): FileMerge | undefined {
  const { path, kind } = files.mine;
  const versions = { base: canonical(files.base), mine: canonical(files.mine), theirs: canonical(files.theirs) };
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

/** Merges two versions of a file that both started from `base`. What cannot be merged in parts clashes as a whole. */
export function mergeFile(base: FileVersion, mine: FileVersion, theirs: FileVersion): FileMerge {
  if (isSameFile(base, mine) || isSameFile(mine, theirs)) return { clashes: [], mine: theirs, theirs };
  if (isSameFile(base, theirs)) return { clashes: [], mine, theirs: mine };
  const areReadable = base && mine && theirs && ![base, mine, theirs].some(isBroken);
  const merged = areReadable ? mergeReadable({ base, mine, theirs }) : undefined;
  return merged ?? { clashes: [{ place: [], mine: mine?.text, theirs: theirs?.text }], mine, theirs };
}

/**
 * Where the sides were made apart, an id that both have just added is a coincidence. This gives new ids for mine.
 * `edited` are all the files that my side has changed: only those can refer to its new elements.
 */
export function freeIds(
  [base, mine, theirs]: [FileVersion, FileVersion, FileVersion],
  edited: readonly FileVersion[],
): Map<string, string> {
  if (!base || !mine || !theirs || [base, mine, theirs].some(isBroken) || isSameFile(base, mine)) return new Map();
  // An agent's id is the name that the user gave it.
  if (mine.kind === "scenario" || mine.hasComments) return new Map();
  const versions = { base: canonical(base), mine: canonical(mine), theirs: canonical(theirs) };
  return freeIdsForMyAdditions(versions, (id) => edited.some((file) => mayReferTo(file?.document, id)));
}

/** The same file if it has none of those ids. */
export function renumbered(file: ProjectFile, newIds: ReadonlyMap<string, string>): ProjectFile {
  if (newIds.size === 0 || isBroken(file) || file.hasComments) return file;
  const document = withNewIds(file.document, newIds) as DocumentOf<FileKind>;
  return isSame(document, file.document) ? file : fileFromDocument(file.path, file.kind, document);
}
