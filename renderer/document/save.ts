import type { Host } from "../../host/contract.ts";
import { confirm, toast } from "../ui/notices.ts";
import { flushPending } from "../ui/pending.ts";
import { changedPaths } from "./edits.ts";
import { isBroken } from "./files.ts";
import { useDocuments } from "./store.ts";

type Disk = Pick<Host, "saveFiles">;

async function agreed(paths: string[], title: string, consequence: string): Promise<boolean> {
  return paths.length === 0 || confirm(title, `${consequence}\n\n${paths.join("\n")}`, "Save anyway");
}

async function writeChanges(disk: Disk): Promise<boolean> {
  const { files, saved, folder } = useDocuments.getState();
  const changed = changedPaths(files, saved);
  const written = changed
    .flatMap((path) => files.get(path) ?? [])
    .filter((file) => file.text !== saved.get(file.path)?.text);
  const remove = changed.filter((path) => !files.has(path));

  const broken = written.filter(isBroken).map((file) => file.path);
  const losingComments = written
    .filter((file) => !isBroken(file) && !file.hasComments && saved.get(file.path)?.hasComments)
    .map((file) => file.path);
  if (!(await agreed(losingComments, "Save without comments?", "Saving drops the comments in:"))) return false;
  if (!(await agreed(broken, "Save JSON that has errors?", "Until it is repaired, Sortie cannot read:"))) return false;

  if (written.length + remove.length > 0) {
    const outcome = await disk.saveFiles({ write: written.map(({ path, text }) => ({ path, text })), remove });
    if (!outcome.ok) {
      toast(`Not saved. ${outcome.message} Your edits are still here.`, "error");
      return false;
    }
  }
  if (useDocuments.getState().folder === folder) useDocuments.setState({ saved: files });
  return true;
}

let latestSave: Promise<unknown> = Promise.resolve();

/** Writes the files that were edited, and no others. False if it failed or the user backed out. */
export function saveProject(disk: Disk): Promise<boolean> {
  flushPending();
  // One at a time, so that an earlier save cannot land on top of a later one.
  const save = latestSave.then(() => writeChanges(disk));
  latestSave = save.catch(() => undefined);
  return save;
}
