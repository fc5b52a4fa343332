/** IPC channels beside those of the Host's calls, which go by their own names. */
export const CHANNELS = {
  chooseFolder: "choose-folder",
  filesChanged: "files-changed",
  setDirty: "set-dirty",
  setMenu: "set-menu",
  menuCommand: "menu-command",
  saveRequested: "save-requested",
  discardRequested: "discard-requested",
  discardFinished: "discard-finished",
  saveFinished: "save-finished",
} as const;
