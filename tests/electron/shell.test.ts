import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { SECURITY_HEADERS } from "../../host/files/pages.ts";
import { PROJECT, read, scratch, useBuild } from "../host/scratch.ts";
import { launch } from "./launch.ts";
import { goesAhead } from "./stand-in.ts";

const build = useBuild();
const settled = () => new Promise((resolve) => setImmediate(resolve));
const eventually = (get) => expect.poll(get, { timeout: 20_000 });
const project = () => scratch({ "sortie.json": PROJECT });
const [SAVE, DONT_SAVE, CANCEL] = [0, 1, 2].map((response) => ({ response }));

test("the built preload requires only electron", () => {
  const required = Array.from(read(build, "preload.cjs").matchAll(/\b(?:require|import)\((.*?)\)/g), (call) => call[1]);
  expect(required).toEqual(['"electron"']);
});

describe("starting", () => {
  test("opens the project on the command line in a sandboxed window", async () => {
    const folder = project();
    const shell = launch(build, { args: ["--no-sandbox", folder] });
    const { window, host } = await shell.openPage();
    expect((await host.currentProject()).value.folder).toBe(folder);
    expect(window.options.webPreferences).toMatchObject({
      preload: join(shell.folder, "preload.cjs"),
      sandbox: true,
      contextIsolation: true,
      backgroundThrottling: false,
    });
    expect(shell.state.schemes[0].privileges).toEqual({ standard: true, secure: true, supportFetchAPI: true });
  });

  test("a second instance hands over its project and quits", async () => {
    const folder = project();
    const shell = launch(build, { args: [folder], hasLock: false });
    await settled();
    expect(shell.app.requestSingleInstanceLock).toHaveBeenCalledWith({ project: folder });
    expect([shell.state.hasQuit, shell.windows.length]).toEqual([true, 0]);
  });

  test("a file opened before the app is ready opens its project", async () => {
    const folder = project();
    const shell = launch(build);
    expect(goesAhead(shell.app, "open-file", {}, join(folder, "sortie.json"))).toBe(false);
    const { host } = await shell.openPage();
    await eventually(async () => (await host.currentProject()).value?.folder).toBe(folder);
  });

  test("a folder that is no project is explained, over the welcome screen", async () => {
    const shell = launch(build, { args: [scratch()] });
    const { host } = await shell.openPage();
    expect(shell.dialog.showErrorBox.mock.calls[0][1]).toContain("holds no sortie.json");
    expect(await host.currentProject()).toEqual({ ok: true, value: null });
  });

  test("activating with no window makes one", async () => {
    const shell = launch(build);
    (await shell.openPage()).window.close();
    shell.app.emit("activate");
    await eventually(() => shell.windows.length).toBe(1);
  });
});

describe("safety", () => {
  test("pages come with their type and the policy, and only from the renderer's folder", async () => {
    const shell = launch(build, { files: { "renderer/assets/a b.js": "1" } });
    await shell.openPage();
    const script = await shell.state.serve({ url: "app://sortie/assets/a%20b.js" });
    expect(Object.fromEntries(script.headers)).toEqual({
      ...SECURITY_HEADERS,
      "content-type": "text/javascript; charset=utf-8",
    });
    expect(await script.text()).toBe("1");
    for (const url of [
      "app://sortie/missing.js",
      "app://sortie/..%2Fmain.js",
      "app://other/assets/a%20b.js",
      "app://sortie/%",
    ]) {
      expect((await shell.state.serve({ url })).status, url).toBe(404);
    }
  });

  test("another page's messages are refused", async () => {
    const shell = launch(build, { args: [project()] });
    const { window, host } = await shell.openPage("app://other/index.html");
    expect(await host.currentProject()).toEqual({ ok: false, message: "Sortie answers only its own pages." });
    host.setDirty(true);
    window.close();
    expect(window.isDestroyed()).toBe(true);
  });

  test("only the preview opens as a window, and only https goes to the browser", async () => {
    const shell = launch(build);
    const { webContents, options } = (await shell.openPage()).window;
    const open = (url) => webContents.setWindowOpenHandler.mock.calls[0][0]({ url });
    expect(open("app://sortie/preview.html#1")).toMatchObject({
      action: "allow",
      overrideBrowserWindowOptions: { webPreferences: options.webPreferences },
    });
    for (const url of ["https://sortie.test/", "http://sortie.test/", "file:///a", "app://sortie/index.html"]) {
      expect(open(url)).toEqual({ action: "deny" });
      expect(goesAhead(webContents, "will-navigate", { url })).toBe(false);
    }
    expect(shell.shell.openExternal.mock.calls).toEqual([["https://sortie.test/"]]);
  });

  test("the clipboard is the only permission", async () => {
    const shell = launch(build);
    await shell.openPage();
    const { setPermissionCheckHandler, setPermissionRequestHandler } = shell.session.defaultSession;
    const answer = vi.fn();
    for (const permission of ["media", "clipboard-read"]) {
      answer(setPermissionCheckHandler.mock.calls[0][0](null, permission));
      setPermissionRequestHandler.mock.calls[0][0](null, permission, answer);
    }
    expect(answer.mock.calls.flat()).toEqual([false, false, true, true]);
  });
});

describe("with unsaved edits", () => {
  async function dirtyEditor(answer, isSaved = true) {
    const shell = launch(build, { args: [project()] });
    const page = await shell.openPage();
    const save = vi.fn(async () => isSaved);
    page.host.onSaveBeforeClose(save);
    const discard = vi.fn(async () => {});
    page.host.onDiscardBeforeClose(discard);
    page.host.setDirty(true);
    shell.dialog.showMessageBox.mockResolvedValue(answer);
    return { ...shell, ...page, save, discard };
  }

  test.each([
    ["Save", SAVE, true, { saves: 1, hasQuit: true }],
    ["Save, which fails", SAVE, false, { saves: 1, hasQuit: false }],
    ["Don't Save", DONT_SAVE, true, { saves: 0, hasQuit: true }],
    ["Cancel", CANCEL, true, { saves: 0, hasQuit: false }],
  ])("quitting and choosing %s", async (_name, answer, isSaved, expected) => {
    const { app, state, window, save, discard } = await dirtyEditor(answer, isSaved);
    app.quit();
    expect(window.isDestroyed()).toBe(false);
    await settled();
    expect({ saves: save.mock.calls.length, hasQuit: state.hasQuit }).toEqual(expected);
    expect(window.isDestroyed()).toBe(expected.hasQuit);
    expect(discard).toHaveBeenCalledTimes(answer === DONT_SAVE ? 1 : 0);
  });

  test("a cancelled quit does not turn the next close into one, and two closes ask once", async () => {
    const { app, state, window, dialog } = await dirtyEditor(CANCEL);
    app.quit();
    await settled();
    dialog.showMessageBox.mockResolvedValue(DONT_SAVE);
    window.close();
    window.close();
    await settled();
    expect([window.isDestroyed(), state.hasQuit, dialog.showMessageBox.mock.calls.length]).toEqual([true, false, 2]);
  });

  test("a page that dies while saving does not trap the window", async () => {
    const { window, save } = await dirtyEditor(SAVE);
    save.mockReturnValue(new Promise(() => {}));
    window.close();
    await settled();
    window.webContents.emit("render-process-gone");
    await settled();
    window.close();
    expect(window.isDestroyed()).toBe(true);
  });

  test("a second instance's project replaces this one only if the user agrees", async () => {
    const { app, window, host, dialog } = await dirtyEditor(CANCEL);
    const other = project();
    app.emit("second-instance", {}, [], "", { project: other });
    await settled();
    expect((await host.currentProject()).value.folder).not.toBe(other);
    dialog.showMessageBox.mockResolvedValue(SAVE);
    app.emit("second-instance", {}, [], "", { project: other });
    await eventually(() => window.loads.length).toBe(2);
    expect((await host.currentProject()).value.folder).toBe(other);
  });
});

test("a menu's shortcut goes as a key to the window that has the keyboard, and a click to the editor", async () => {
  const shell = launch(build);
  const { host, window } = await shell.openPage();
  const popOut = new shell.BrowserWindow({});
  const [inEditor, inPopOut] = [[], []];
  host.onMenuCommand((choice) => inEditor.push(choice));
  popOut.page.on("menu-command", (_event, choice) => inPopOut.push(choice));
  host.setMenu([
    { id: "edit.undo", label: "Undo", menu: "Edit", shortcut: "Mod+Z" },
    { id: "edit.twin", label: "Duplicate", menu: "Edit", shortcut: "Mod+D" },
  ]);
  const [undo, duplicate] = shell.state.menu.find((menu) => menu.label === "Edit").submenu;
  const undoKeys = { keys: "Mod+Z", inTextField: "undo" };

  for (const item of [undo, duplicate]) item.click(item, popOut, { triggeredByAccelerator: true });
  undo.click(undo, undefined, { triggeredByAccelerator: true });
  expect([inEditor, inPopOut]).toEqual([[], [undoKeys, { keys: "Mod+D" }]]);

  window.focus.mockClear();
  undo.click(undo, window, { triggeredByAccelerator: false });
  duplicate.click(duplicate, popOut, { triggeredByAccelerator: false });
  expect(inEditor).toEqual([undoKeys, { id: "edit.twin" }]);
  expect(window.focus).toHaveBeenCalledOnce();
});

test("folders are chosen in a native dialog, or dropped", async () => {
  const shell = launch(build);
  const { desktop } = (await shell.openPage()).host;
  shell.dialog.showOpenDialog.mockResolvedValueOnce({ filePaths: ["/a"] }).mockResolvedValueOnce({ filePaths: [] });
  expect(await desktop.chooseFolder("Open")).toEqual({ ok: true, value: "/a" });
  expect(await desktop.chooseFolder("Open")).toEqual({ ok: true, value: null });
  expect(desktop.pathOfDroppedFile({ path: "/b" })).toBe("/b");
});
