import { join } from "node:path";
import { app, type BaseWindow, BrowserWindow, dialog, type IpcMainEvent, Menu } from "electron";
import type { MenuChoice, MenuCommand } from "../host/contract.ts";
import { EDITOR_URL } from "./addresses.ts";
import { CHANNELS } from "./channels.ts";
import { CLOSE_ANSWERS, mayLeave } from "./close-flow.ts";
import { menuCommandsSchema, menuTemplate } from "./menu.ts";
import { isFromOwnPage, webPreferences } from "./security.ts";

/** A page that hangs must not keep its window open. */
const DISCARD_MILLISECONDS = 3000;

/** The editor's window, with its menu and its guard against losing unsaved edits. */
export class EditorWindow {
  readonly window: BrowserWindow;
  private isDirty = false;
  private isQuitting = false;
  /** Set once the user has agreed to close, as the page may still call itself dirty. */
  private isReleased = false;
  private question: Promise<boolean> | undefined;
  private finishSave: ((isSaved: boolean) => void) | undefined;
  private finishDiscard: (() => void) | undefined;

  constructor(buildFolder: string) {
    this.window = new BrowserWindow({
      title: "Sortie",
      icon: join(buildFolder, "icon.png"),
      width: 1600,
      height: 960,
      minWidth: 960,
      minHeight: 600,
      backgroundColor: "#0f1218",
      webPreferences: webPreferences(buildFolder),
    });
    this.listen(CHANNELS.setDirty, (isDirty) => this.setDirty(isDirty === true));
    this.listen(CHANNELS.saveFinished, (isSaved) => this.finishSave?.(isSaved === true));
    this.listen(CHANNELS.discardFinished, () => this.finishDiscard?.());
    this.listen(CHANNELS.setMenu, (commands) => this.setMenu(menuCommandsSchema.safeParse(commands).data ?? []));
    this.window.webContents.on("render-process-gone", () => {
      this.finishSave?.(false);
      this.setDirty(false);
    });
    this.guardClosing();
    this.load();
  }

  /** Starts the page afresh, on whichever project is now open. */
  load(): void {
    this.setDirty(false);
    this.setMenu([]);
    this.window.loadURL(EDITOR_URL).catch(console.error);
  }

  send(channel: string, message?: unknown): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(channel, message);
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** Asks about unsaved edits, if there are any. A second request shares the question that is already up. */
  async mayLeave(): Promise<boolean> {
    if (!this.isDirty) return true;
    this.question ??= mayLeave({ ask: () => this.ask(), save: () => this.save(), discard: () => this.discard() });
    try {
      return await this.question;
    } finally {
      this.question = undefined;
    }
  }

  private guardClosing(): void {
    const onQuit = (): void => {
      this.isQuitting = true;
    };
    app.on("before-quit", onQuit);
    this.window.on("closed", () => {
      app.off("before-quit", onQuit);
      this.setMenu([]);
      // A preview has nothing to show without its editor.
      for (const preview of BrowserWindow.getAllWindows()) if (!preview.isDestroyed()) preview.close();
    });
    this.window.on("close", async (event) => {
      if (!this.isDirty || this.isReleased) return;
      event.preventDefault();
      this.isReleased = await this.mayLeave();
      // Preventing the close cancelled any quit, so that must be asked for again.
      if (!this.isReleased) this.isQuitting = false;
      else if (this.isQuitting) app.quit();
      else if (!this.window.isDestroyed()) this.window.close();
    });
  }

  private listen(channel: string, listener: (message: unknown) => void): void {
    this.window.webContents.ipc.on(channel, (event: IpcMainEvent, message: unknown) => {
      if (isFromOwnPage(event)) listener(message);
    });
  }

  private setDirty(isDirty: boolean): void {
    this.isDirty = isDirty;
    if (process.platform === "darwin" && !this.window.isDestroyed()) this.window.setDocumentEdited(isDirty);
  }

  private setMenu(commands: readonly MenuCommand[]): void {
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(commands, process.platform, this.choose.bind(this))));
  }

  /** Keys belong to the window that has the keyboard. A command is the editor's, which must be seen to run it. */
  private choose(choice: MenuChoice, focused: BaseWindow | undefined): void {
    if ("keys" in choice) {
      if (focused instanceof BrowserWindow) focused.webContents.send(CHANNELS.menuCommand, choice);
    } else if (!this.window.isDestroyed()) {
      this.bringForward();
      this.send(CHANNELS.menuCommand, choice);
    }
  }

  private async ask(): Promise<(typeof CLOSE_ANSWERS)[number] | undefined> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: "warning",
      message: "Save the changes to this project?",
      detail: "They will be lost if you do not.",
      buttons: [...CLOSE_ANSWERS],
      defaultId: CLOSE_ANSWERS.indexOf("Save"),
      cancelId: CLOSE_ANSWERS.indexOf("Cancel"),
      noLink: true,
    });
    return CLOSE_ANSWERS[response];
  }

  private discard(): Promise<void> {
    return new Promise((resolve) => {
      this.finishDiscard = resolve;
      setTimeout(resolve, DISCARD_MILLISECONDS);
      this.send(CHANNELS.discardRequested);
    });
  }

  private save(): Promise<boolean> {
    return new Promise((resolve) => {
      this.finishSave = resolve;
      this.send(CHANNELS.saveRequested);
    });
  }
}
