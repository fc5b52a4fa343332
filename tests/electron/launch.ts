import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { onTestFinished, vi } from "vitest";
import { read, scratch } from "../host/scratch.ts";
import { electronStandIn } from "./stand-in.ts";

/** Runs the built preload for a page at `url`, as the sandbox would, and returns what it exposes. */
function loadPreload(build: string, { state }, window, url: string) {
  const event = { sender: window.webContents, senderFrame: { url, parent: null } };
  const ipcRenderer = Object.assign(window.page, {
    invoke: async (channel, message) =>
      structuredClone(await state.handlers.get(channel)(event, structuredClone(message))),
    send: (channel, message) => window.webContents.ipc.emit(channel, event, structuredClone(message)),
  });
  const page = {};
  const electron = {
    ipcRenderer,
    contextBridge: { exposeInMainWorld: (key, api) => (page[key] = api) },
    webUtils: { getPathForFile: (file) => file.path },
  };
  function require(name) {
    if (name !== "electron") throw new Error(`A sandboxed preload cannot require ${name}`);
    return electron;
  }
  runInNewContext(read(build, "preload.cjs"), { require });
  return page.sortieHost;
}

/** Starts the built main process against the stand-in. `files` are put beside it, as the renderer or samples. */
export function launch(build: string, { args = [], files = {}, hasLock = true } = {}) {
  const standIn = electronStandIn({ hasLock });
  const folder = scratch({
    ...files,
    "package.json": { type: "module" },
    "node_modules/electron/package.json": { type: "module", exports: "./index.js" },
    "node_modules/electron/index.js": `export const { ${Object.keys(standIn.electron)} } = globalThis.electronStandIn;`,
  });
  cpSync(join(build, "main.js"), join(folder, "main.js"));
  vi.stubGlobal("electronStandIn", standIn.electron);
  vi.stubEnv("SORTIE_CONFIG_DIR", join(folder, "config"));
  const argv = process.argv;
  process.argv = ["electron", folder, ...args];
  try {
    // This refuses a top-level await, which would hang Electron.
    createRequire(import.meta.url)(join(folder, "main.js"));
  } finally {
    process.argv = argv;
  }

  async function openPage(url?: string) {
    const window = await vi.waitUntil(() => standIn.windows[0], { timeout: 20_000, interval: 5 });
    const host = loadPreload(build, standIn, window, url ?? window.loads[0]);
    onTestFinished(() => host.closeProject());
    return { window, host };
  }
  return { ...standIn, ...standIn.electron, folder, openPage };
}
