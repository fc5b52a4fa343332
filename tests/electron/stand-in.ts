import { EventEmitter } from "node:events";
import { vi } from "vitest";

function preventable(fields = {}) {
  const event = { ...fields, defaultPrevented: false, preventDefault: () => (event.defaultPrevented = true) };
  return event;
}

/** Emits an event as Electron does, and tells whether it may go ahead. */
export function goesAhead(emitter: EventEmitter, name: string, fields = {}, ...args: unknown[]) {
  const event = preventable(fields);
  emitter.emit(name, event, ...args);
  return !event.defaultPrevented;
}

/** As much of Electron's main process as the shell uses, with the rules of its documentation. */
export function electronStandIn({ hasLock = true } = {}) {
  const windows = [];
  const state = { isReady: false, hasQuit: false, menu: [], handlers: new Map(), schemes: [], serve: undefined };
  const ready = Promise.resolve().then(() => {
    state.isReady = true;
  });
  function mustBeReady(isReady: boolean, what: string) {
    if (state.isReady !== isReady) throw new Error(`${what} must come ${isReady ? "after" : "before"} ready`);
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    setPath: vi.fn(),
    requestSingleInstanceLock: vi.fn(() => hasLock),
    whenReady: () => ready,
    quit() {
      app.emit("before-quit", preventable());
      for (const window of [...windows]) window.close();
      state.hasQuit ||= windows.length === 0;
    },
  });

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => [...windows];
    static fromWebContents = (contents) => windows.find((window) => window.webContents === contents) ?? null;
    /** The page's `ipcRenderer`. */
    page = new EventEmitter();
    loads = [];
    webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      send: (channel, message) => this.page.emit(channel, {}, structuredClone(message)),
      getURL: () => this.loads.at(-1) ?? "",
      setWindowOpenHandler: vi.fn(),
    });
    isMinimized = () => false;
    focus = vi.fn();
    setDocumentEdited = vi.fn();
    isDestroyed = () => !windows.includes(this);

    constructor(readonly options) {
      super();
      mustBeReady(true, "a window");
      windows.push(this);
      app.emit("web-contents-created", preventable(), this.webContents);
    }
    async loadURL(url) {
      this.loads.push(url);
    }
    close() {
      if (this.isDestroyed() || !goesAhead(this, "close")) return;
      windows.splice(windows.indexOf(this), 1);
      this.emit("closed");
    }
  }

  const electron = {
    app,
    BrowserWindow,
    dialog: { showMessageBox: vi.fn(), showOpenDialog: vi.fn(), showErrorBox: vi.fn() },
    ipcMain: { handle: (channel, handler) => state.handlers.set(channel, handler) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: (menu) => (state.menu = menu) },
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        mustBeReady(false, "registering a scheme");
        state.schemes = schemes;
      },
      handle(_scheme, handler) {
        mustBeReady(true, "handling a scheme");
        state.serve = handler;
      },
    },
    session: { defaultSession: { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() } },
    shell: { openExternal: vi.fn(async () => {}) },
  };
  return { electron, state, windows };
}
