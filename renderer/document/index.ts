export { catalogue, isOwnNode, useCatalogueVersion } from "./catalogue.ts";
export { adoptDiskChanges } from "./disk-changes.ts";
export {
  changedPaths,
  type EditOptions,
  editFile,
  editProject,
  newGesture,
  Refusal,
  redo,
  replaceTexts,
  setFileText,
  undo,
} from "./edits.ts";
export { plain, setField, withEntry } from "./entries.ts";
export { isBroken, titleOf } from "./files.ts";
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
