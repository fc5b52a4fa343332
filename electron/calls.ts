import { BrowserWindow, dialog, type IpcMainInvokeEvent, ipcMain, type OpenDialogOptions } from "electron";
import { CALL_NAMES, type Outcome } from "../host/contract.ts";
import { outcomeOf } from "../host/failure.ts";
import type { Session } from "../host/session/session.ts";
import { CHANNELS } from "./channels.ts";
import { isFromOwnPage } from "./security.ts";

function handle(
  channel: string,
  work: (argument: unknown, event: IpcMainInvokeEvent) => Promise<Outcome<unknown>>,
): void {
  ipcMain.handle(channel, (event, argument: unknown) =>
    isFromOwnPage(event) ? work(argument, event) : { ok: false, message: "Sortie answers only its own pages." },
  );
}

async function chooseFolder(title: string, parent: BrowserWindow | null): Promise<string | null> {
  const options: OpenDialogOptions = { title, message: title, properties: ["openDirectory", "createDirectory"] };
  const { filePaths } = await (parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options));
  return filePaths[0] ?? null;
}

/** The session checks each argument. */
export function answerCalls(session: Session): void {
  for (const name of CALL_NAMES) handle(name, (argument) => session.call(name, argument));
  handle(CHANNELS.chooseFolder, (title, { sender }) =>
    outcomeOf(() => chooseFolder(String(title), BrowserWindow.fromWebContents(sender))),
  );
}
