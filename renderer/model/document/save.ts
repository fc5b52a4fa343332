import { confirm, dismissToast, toast, useNotices } from "../../ui/notices.ts";
import { flushPending } from "../../ui/pending.ts";
import { settleConflicts } from "./conflicts.ts";
import { type Disk, inTurn } from "./disk-changes.ts";
import { changedPaths } from "./edits.ts";
import { isBroken } from "./files.ts";
import { useDocuments } from "./store.ts";

const { getState, setState } = useDocuments;

/** Each further try needs another change on disk in the moment between reading and writing. */
const MOST_TRIES = 5;

const NOT_SAVED = "Not saved.";

async function agreed(paths: string[], title: string, consequence: string): Promise<boolean> {
  return paths.length === 0 || confirm(title, `${consequence}\n\n${paths.join("\n")}`, "Save anyway");
}

async function writeChanges(disk: Disk, folder: string): Promise<"saved" | "stale" | "failed"> {
  const { files, saved } = getState();
  const edits = changedPaths(files, saved)
    .map((path) => ({ path, text: files.get(path)?.text ?? null, base: saved.get(path)?.text ?? null }))
    .filter(({ text, base }) => text !== base);
  const written = edits.flatMap(({ path }) => files.get(path) ?? []);

  const broken = written.filter(isBroken).map((file) => file.path);
  const losingComments = written
    .filter((file) => !isBroken(file) && !file.hasComments && saved.get(file.path)?.hasComments)
    .map((file) => file.path);
  if (!(await agreed(losingComments, "Save without comments?", "Saving drops the comments in:"))) return "failed";
  if (!(await agreed(broken, "Save JSON that has errors?", "Until it is repaired, Sortie cannot read:")))
    return "failed";

  if (edits.length > 0) {
    const outcome = await disk.saveFiles({ folder, edits });
    if (!outcome.ok) toast(`${NOT_SAVED} ${outcome.message} Your edits are still here.`, "error");
    if (!outcome.ok || outcome.value === "stale") return outcome.ok ? "stale" : "failed";
  }
  if (getState().folder === folder) setState({ saved: files });
  for (const notice of useNotices.getState().toasts) if (notice.message.startsWith(NOT_SAVED)) dismissToast(notice);
  return "saved";
}

async function save(disk: Disk, folder: string): Promise<boolean> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const isBehind = tries > 0 || getState().conflicts.size > 0;
    if (getState().folder !== folder || (isBehind && !(await settleConflicts(disk, folder)))) return false;
    const result = await writeChanges(disk, folder);
    if (result !== "stale") return result === "saved";
  }
  const cause = "A file keeps changing on disk, or another file there has the name of a new one.";
  toast(`${NOT_SAVED} ${cause} Your edits are still here.`, "error");
  return false;
}

/**
 * Writes the files that were edited, and no others. What has changed on disk meanwhile is merged in first.
 * False if it failed or the user backed out.
 */
export function saveProject(disk: Disk): Promise<boolean> {
  flushPending();
  const { folder } = getState();
  return inTurn(async () => folder !== undefined && save(disk, folder));
}
