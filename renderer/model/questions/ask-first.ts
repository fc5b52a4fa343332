import { produce } from "immer";
import { counted } from "../../../common/counted.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { FileKind } from "../../../schemas/formats/fields.ts";
import { type DocumentOf, PROJECT_FILE } from "../../../schemas/formats/kinds.ts";
import type { Named, Usage } from "../../../schemas/usages/usage.ts";
import { confirm } from "../../ui/notices.ts";
import { documentOf, editFile, titleOf, useDocuments } from "../document/index.ts";
import {
  brokenBy,
  deleteFile,
  duplicateFile,
  namedFile,
  renameEverywhere,
  renameFault,
  renameFile,
  usageIndex,
} from "../refactor/project-edits.ts";
import { hitsOfUsages } from "../search/hits.ts";
import { pose, type Wording } from "./question.ts";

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
  pose({
    kind: "name",
    title: `Rename ${named.kind}`,
    description: reachInWords(named),
    action: "Rename",
    initial: named.name,
    validate: (name) => renameFault(named, name),
    onCreate: (name) => renameEverywhere(named, name),
  });
}

export function askToRenameFile(file: ProjectFile): void {
  pose({
    kind: "name",
    title: `Rename ${titleOf(file)}`,
    description: reachInWords(namedFile(file)),
    action: "Rename",
    initial: titleOf(file),
    onCreate: (title) => renameFile(file, title),
  });
}

export function askToDuplicate(file: ProjectFile): void {
  pose({
    kind: "name",
    title: `Duplicate ${titleOf(file)}`,
    description: "The copy is a file of its own.",
    action: "Duplicate",
    initial: `${titleOf(file)} copy`,
    onCreate: (title) => duplicateFile(file, title),
  });
}

/** Lists the uses that an edit would harm, and calls `proceed` if the user agrees. */
export function askAboutUses(wording: Wording, usages: readonly Usage[], proceed: () => void): void {
  pose({ kind: "uses", ...wording, hits: hitsOfUsages(usages), proceed });
}

export const usedInWords = (usages: readonly Usage[]) => `used in ${counted(hitsOfUsages(usages).length, "place")}`;

/** Removes at once what nothing uses. Otherwise it lists the uses and asks. */
export function removeUnlessUsed(title: string, usages: readonly Usage[], remove: () => void): void {
  const question = { title: `Delete ${title}?`, description: `It is ${usedInWords(usages)}.`, action: "Delete anyway" };
  if (usages.length === 0) remove();
  else askAboutUses(question, usages, remove);
}

/**
 * Calls `apply` at once if writing `documents` (by path; null deletes) takes away nothing that is still named.
 * Otherwise it lists the uses and asks. `action` is what the user asked for, such as "Make a race track".
 */
export function changeUnlessUsed(action: string, documents: ReadonlyMap<string, unknown>, apply: () => void): void {
  const usages = brokenBy(documents);
  const names = [...new Set(usages.map(({ name }) => `“${name}”`))];
  const description = `This takes away ${names.join(", ")}, which ${names.length > 1 ? "are" : "is"} ${usedInWords(usages)}.`;
  if (usages.length === 0) apply();
  else askAboutUses({ title: `${action}?`, description, action: `${action} anyway` }, usages, apply);
}

/** The same for an edit of one file. `recipe` changes an immer draft, and is run again if the user agrees. */
export function editUnlessUsed<Kind extends FileKind>(
  kind: Kind,
  path: string,
  action: string,
  recipe: (draft: DocumentOf<Kind>) => unknown,
): void {
  const before = documentOf(useDocuments.getState(), kind, path);
  if (!before) return;
  const after = produce(before, (draft) => void recipe(draft as DocumentOf<Kind>));
  changeUnlessUsed(action, new Map([[path, after]]), () => editFile(kind, path, action, recipe));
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
