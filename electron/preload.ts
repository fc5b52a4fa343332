import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from "electron";
import { CALL_NAMES, DESKTOP_HOST_KEY, type Host, type HostCalls } from "../host/contract.ts";
import { CHANNELS } from "./channels.ts";

/** The listener never sees the IPC event, which would hand the page all of `ipcRenderer`. */
function subscribe<Message>(channel: string, listener: (message: Message) => void): () => void {
  const relay = (_event: IpcRendererEvent, message: Message): void => listener(message);
  ipcRenderer.on(channel, relay);
  return () => {
    ipcRenderer.removeListener(channel, relay);
  };
}

let save: (() => Promise<boolean>) | undefined;
subscribe(CHANNELS.saveRequested, async () => {
  let isSaved = false;
  try {
    isSaved = (await save?.()) === true;
  } finally {
    ipcRenderer.send(CHANNELS.saveFinished, isSaved);
  }
});

let discard: (() => Promise<void>) | undefined;
subscribe(CHANNELS.discardRequested, async () => {
  try {
    await discard?.();
  } finally {
    ipcRenderer.send(CHANNELS.discardFinished);
  }
});

const calls = CALL_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)]);

const host: Host = {
  ...(Object.fromEntries(calls) as HostCalls),
  desktop: {
    chooseFolder: (title) => ipcRenderer.invoke(CHANNELS.chooseFolder, title),
    pathOfDroppedFile: (file) => webUtils.getPathForFile(file as File),
  },
  onFilesChanged: (listener) => subscribe(CHANNELS.filesChanged, listener),
  setDirty: (isDirty) => ipcRenderer.send(CHANNELS.setDirty, isDirty),
  onSaveBeforeClose(handler) {
    save = handler;
    return () => {
      if (save === handler) save = undefined;
    };
  },
  onDiscardBeforeClose(handler) {
    discard = handler;
    return () => {
      if (discard === handler) discard = undefined;
    };
  },
  setMenu: (commands) => ipcRenderer.send(CHANNELS.setMenu, commands),
  onMenuCommand: (listener) => subscribe(CHANNELS.menuCommand, listener),
};

contextBridge.exposeInMainWorld(DESKTOP_HOST_KEY, host);
