import { counted } from "../../common/counted.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { PROJECT_FILE } from "../../schemas/formats/kinds.ts";
import type { Named, Usage } from "../../schemas/usages/usage.ts";
import { titleOf, useDocuments } from "../document/index.ts";
import { HitList } from "../search/hit-list.tsx";
import { hitsOfUsages } from "../search/hits.ts";
import { Button, closeDialog, confirm, Dialog, NameDialog, showDialog } from "../ui/index.ts";
import {
  deleteFile,
  duplicateFile,
  namedFile,
  renameEverywhere,
  renameFault,
  renameFile,
  usageIndex,
} from "./project-edits.ts";

function reachInWords(named: Named): string {
  const usages = usageIndex().usagesOf(named);
  const files = new Set(usages.map(({ file }) => file)).size;
  const unread = [...useDocuments.getState().files.values()].filter((file) => !file.document).map(({ path }) => path);
  const reach = files
    ? `Also changes ${counted(hitsOfUsages(usages).length, "use")} in ${counted(files, "file")}.`
    : "Nothing uses it yet.";
  return unread.length > 0 ? `${reach}\nThese cannot be read, so they stay as they are: ${unread.join(", ")}` : reach;
}

/** For a variable or an event. */
export function askToRename(named: Named): void {
  showDialog(
    <NameDialog
      title={`Rename ${named.kind}`}
      description={reachInWords(named)}
      action="Rename"
      initial={named.name}
      validate={(name) => renameFault(named, name)}
      onCreate={(name) => renameEverywhere(named, name)}
      onClose={closeDialog}
    />,
  );
}

export function askToRenameFile(file: ProjectFile): void {
  const description =
    reachInWords(namedFile(file)) + (file.hasComments ? "\nThe comments in its JSON are dropped." : "");
  showDialog(
    <NameDialog
      title={`Rename ${titleOf(file)}`}
      description={description}
      action="Rename"
      initial={titleOf(file)}
      onCreate={(title) => renameFile(file, title)}
      onClose={closeDialog}
    />,
  );
}

export function askToDuplicate(file: ProjectFile): void {
  showDialog(
    <NameDialog
      title={`Duplicate ${titleOf(file)}`}
      description="The copy is a file of its own."
      action="Duplicate"
      initial={`${titleOf(file)} copy`}
      onCreate={(title) => duplicateFile(file, title)}
      onClose={closeDialog}
    />,
  );
}

/** Removes at once what nothing uses. Otherwise it lists the uses and asks. */
export function removeUnlessUsed(title: string, usages: readonly Usage[], remove: () => void): void {
  const hits = hitsOfUsages(usages);
  if (hits.length === 0) {
    remove();
    return;
  }
  function agree(): void {
    closeDialog();
    remove();
  }
  showDialog(
    <Dialog
      title={`Delete ${title}?`}
      description={`It is used in ${counted(hits.length, "place")}. Click one to go there.`}
      onClose={closeDialog}
    >
      <HitList label="Uses" hits={hits} onJump={closeDialog} />
      <div className="dialog-buttons">
        <Button autoFocus onClick={closeDialog}>
          Cancel
        </Button>
        <Button variant="danger" onClick={agree}>
          Delete anyway
        </Button>
      </div>
    </Dialog>,
  );
}

export async function askToDeleteFile(file: ProjectFile): Promise<void> {
  const title = titleOf(file);
  const usages = usageIndex()
    .usagesOf(namedFile(file))
    .filter((usage) => usage.file !== PROJECT_FILE);
  const warning = `${file.path} is removed from the disk when you save. Undo brings it back.`;
  if (usages.length > 0 || (await confirm(`Delete ${title}?`, warning, "Delete")))
    removeUnlessUsed(title, usages, () => deleteFile(file));
}
