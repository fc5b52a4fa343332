export { plain, setField, withEntry } from "../../ui/entries.ts";
export { catalogue, isOwnNode, useCatalogueVersion } from "./catalogue.ts";
export { reviewConflicts } from "./conflicts.ts";
export { dismissDeleted, followDisk, restoreDeleted } from "./disk-changes.ts";
export {
  changedPaths,
  type EditOptions,
  editFile,
  editProject,
  newGesture,
  Refusal,
  replaceTexts,
  setFileText,
} from "./edits.ts";
export { isBroken, titleOf } from "./files.ts";
export { redo, undo } from "./history.ts";
export { closeTab, openTab, revealElement, revealLine, select, selectVariable, setView } from "./navigation.ts";
export { saveProject } from "./save.ts";
export {
  documentOf,
  isDirty,
  pathOfName,
  projectOf,
  useDocument,
  useFile,
  useProject,
  useSelectedIds,
} from "./selectors.ts";
export { type DocumentState, loadProject, useDocuments } from "./store.ts";
