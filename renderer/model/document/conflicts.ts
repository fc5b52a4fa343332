import type { Side } from "../../../schemas/merge/lists.ts";
import { toast } from "../../ui/notices.ts";
import { flushPending } from "../../ui/pending.ts";
import { askWhichSide } from "./clash-question.ts";
import { adoptDiskContents, type Disk, inTurn } from "./disk-changes.ts";
import { replaceFiles, withFiles } from "./edits.ts";
import { type Conflict, type FileVersion, useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;

export const otherSide = (side: Side): Side => (side === "mine" ? "theirs" : "mine");

/** Undo brings a losing version back only until the project closes, so it is also kept on disk. */
export async function keepLosingVersion(disk: Disk, folder: string, file: FileVersion): Promise<void> {
  if (!file?.text) return;
  const outcome = await disk.keepCopy({ folder, path: file.path, text: file.text });
  if (outcome.ok) toast(`Undo gives the other answer. The version that you gave up is kept in ${outcome.value}`);
  else toast(`${outcome.message} Undo brings that version back while the project is open.`, "error");
}

/** Takes in what is on disk now, and whatever is still being typed. False, having said why, if it cannot be read. */
async function catchUp(disk: Disk, folder: string): Promise<boolean> {
  const outcome = await disk.readFiles(folder);
  if (!outcome.ok) toast(`${outcome.message} Your edits are still here.`, "error");
  if (!outcome.ok || getState().folder !== folder) return false;
  flushPending();
  adoptDiskContents(outcome.value);
  return true;
}

async function settle(disk: Disk, folder: string, path: string, { onDisk, merge }: Conflict): Promise<boolean> {
  const answers = { mine: "Keep my edits", theirs: "Take the disk's" };
  const side = await askWhichSide({
    title: "Changed here and on disk",
    message: "Choose a side for what is shown here. All other changes, from both sides, are kept.",
    files: [{ path, clashes: merge.clashes }],
    headings: { mine: "My edits", theirs: "On disk" },
    answers,
  });
  if (!side) return false;
  const { files, saved, conflicts } = getState();
  // The step goes from the losing version to the winning one, so that undoing it gives the other answer.
  setState({
    files: withFiles(files, new Map([[path, merge[otherSide(side)]]])),
    saved: withFiles(saved, new Map([[path, onDisk]])),
    conflicts: new Map([...conflicts].filter(([each]) => each !== path)),
  });
  replaceFiles(answers[side], new Map([[path, merge[side]]]));
  await keepLosingVersion(disk, folder, side === "mine" ? onDisk : files.get(path));
  return true;
}

/** Asks about each conflict. False if one is left undecided. Call it in turn with saves. */
export async function settleConflicts(disk: Disk, folder: string): Promise<boolean> {
  // Each question is about the files as they are at that moment, on both sides.
  while (await catchUp(disk, folder)) {
    const [first] = getState().conflicts;
    if (!first) return true;
    if (!(await settle(disk, folder, ...first))) break;
  }
  return false;
}

export function reviewConflicts(disk: Disk): Promise<boolean> {
  const { folder } = getState();
  return inTurn(async () => folder !== undefined && settleConflicts(disk, folder));
}
