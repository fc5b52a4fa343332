import type { Draft } from "../../../host/contract.ts";
import { readProjectFile } from "../../../schemas/files/read.ts";
import { flushPending } from "../../ui/pending.ts";
import { askWhichSide } from "../document/clash-question.ts";
import { keepLosingVersion, otherSide } from "../document/conflicts.ts";
import type { Disk } from "../document/disk-changes.ts";
import { replaceFiles } from "../document/edits.ts";
import { openTab, useDocuments } from "../document/index.ts";
import { freeIds, mergeFile, renumbered } from "../document/merge-file.ts";

const versionOf = (path: string, text: string | null | undefined) =>
  typeof text === "string" ? readProjectFile(path, text) : undefined;

/** Merges a draft with all that has been done since, here or on disk. False if the user leaves a clash undecided. */
export async function restoreDraft(disk: Disk, folder: string, draft: Draft): Promise<boolean> {
  flushPending();
  const { files } = useDocuments.getState();
  const edited = draft.files.map(({ path, text }) => versionOf(path, text));
  const merges = draft.files.map(({ path, baseText }, index) => {
    const [base, drafted, now] = [versionOf(path, baseText), edited[index], files.get(path)];
    return { path, ...mergeFile(base, now, drafted && renumbered(drafted, freeIds([base, drafted, now], edited))) };
  });
  const clashing = merges.filter(({ clashes }) => clashes.length > 0);
  const side =
    clashing.length === 0
      ? "theirs"
      : await askWhichSide({
          title: "Changed again since these edits",
          message: "Choose a side for what is shown here. All other changes, from both sides, are kept.",
          files: clashing,
          headings: { mine: "Now", theirs: "The unsaved edits" },
          answers: { mine: "Keep what is here now", theirs: "Take the unsaved edits" },
        });
  if (!side) return false;
  // Two steps where they clash, so that one undo gives the other answer and the next takes it all back.
  for (const each of clashing.length > 0 ? [otherSide(side), side] : [side])
    replaceFiles("Restore unsaved edits", new Map(merges.map((merge) => [merge.path, merge[each]])));
  openTab(merges[0]?.path ?? "");
  for (const merge of clashing) await keepLosingVersion(disk, folder, merge[otherSide(side)]);
  return true;
}
