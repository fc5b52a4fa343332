import { Copy, FilePlus, ListTree, Pencil, Trash2 } from "lucide-react";
import { createElement } from "react";
import { getOwn, toList } from "../../../common/records.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import type { Variable } from "../../../schemas/formats/behaviour-types.ts";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import type { Named } from "../../../schemas/usages/usage.ts";
import { editFile, useDocuments, withEntry } from "../../model/document/index.ts";
import { KIND_LOOKS, type ListedKind } from "../../model/files/kinds.ts";
import { indexOf } from "../../model/graph/scene/behaviour-index.ts";
import {
  askToDeleteFile,
  askToDuplicate,
  askToRename,
  askToRenameFile,
  removeUnlessUsed,
} from "../../model/questions/ask-first.ts";
import { namedFile, usageIndex } from "../../model/refactor/project-edits.ts";
import { startFind } from "../../model/search/find.ts";
import type { Command } from "../../ui/commands/index.ts";
import { closeDialog, showDialog } from "../../ui/index.ts";
import { NewFileDialog } from "./new-file-dialog.tsx";

const { getState } = useDocuments;

function activeFile(): ProjectFile | undefined {
  const file = getState().files.get(getState().activeTab ?? "");
  return file?.kind === "project" ? undefined : file;
}

const readableFile = () => (activeFile()?.document ? activeFile() : undefined);

/** The selected variable or level object, or the event of the selected transition or node. */
function selectedName(): Named | undefined {
  const file = activeFile();
  const { variable, ids } = getState().selection;
  if (file?.kind === "level") {
    const object = file.document?.objects?.find(({ id }) => id === ids[0]);
    return object && { kind: "object", name: nameOfObject(object), owner: object.type, level: file.name };
  }
  if (file?.kind !== "behaviour" || !file.document) return undefined;
  if (variable !== undefined)
    return getOwn(file.document.variables, variable) && { kind: "variable", name: variable, owner: file.name };
  const visit = indexOf(file.document).get(ids[0] ?? "");
  const event =
    visit?.kind === "transition" ? toList(visit.element.on)[0] : visit?.kind === "node" && visit.element.params?.event;
  return typeof event === "string" ? { kind: "event", name: event } : undefined;
}

const selected = (kind: Named["kind"]) => () => (selectedName()?.kind === kind ? selectedName() : undefined);

function on<Subject>(
  find: () => Subject | undefined,
  run: (subject: Subject) => unknown,
): Pick<Command, "enabled" | "run"> {
  return {
    enabled: () => find() !== undefined,
    run() {
      const subject = find();
      if (subject !== undefined) run(subject);
    },
  };
}

function deleteVariable(named: Named): void {
  const path = getState().activeTab ?? "";
  // Behaviours that share it keep their own declaration.
  const usages = usageIndex()
    .usagesOf(named)
    .filter(({ owners }) => owners.includes(named.owner ?? ""));
  removeUnlessUsed(named.name, usages, () =>
    editFile("behaviour", path, `Delete ${named.name}`, (draft) => {
      draft.variables = withEntry<Variable>(draft.variables, named.name, undefined);
    }),
  );
}

export const refactorCommands: readonly Command[] = [
  ...(Object.keys(KIND_LOOKS) as ListedKind[]).map(
    (kind): Command => ({
      id: `new.${kind}`,
      label: `New ${FORMATS[kind].label}…`,
      icon: FilePlus,
      menu: "File",
      run: () => showDialog(createElement(NewFileDialog, { kind, onClose: closeDialog })),
    }),
  ),
  { id: "file.rename", label: "Rename file…", icon: Pencil, menu: "File", ...on(readableFile, askToRenameFile) },
  { id: "file.duplicate", label: "Duplicate file…", icon: Copy, menu: "File", ...on(readableFile, askToDuplicate) },
  {
    id: "file.usages",
    label: "Find usages of the file",
    icon: ListTree,
    ...on(activeFile, (file) => startFind(namedFile(file))),
  },
  { id: "file.delete", label: "Delete file…", icon: Trash2, menu: "File", ...on(activeFile, askToDeleteFile) },
  {
    id: "name.usages",
    label: "Find usages",
    icon: ListTree,
    keys: ["Shift+F12"],
    menu: "Edit",
    ...on(selectedName, startFind),
  },
  {
    id: "variable.rename",
    label: "Rename variable…",
    icon: Pencil,
    keys: ["F2"],
    ...on(selected("variable"), askToRename),
  },
  {
    id: "variable.delete",
    label: "Delete variable",
    icon: Trash2,
    keys: ["Delete"],
    ...on(selected("variable"), deleteVariable),
  },
  { id: "event.rename", label: "Rename event…", icon: Pencil, ...on(selected("event"), askToRename) },
];
