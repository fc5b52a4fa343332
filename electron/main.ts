import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { app, dialog } from "electron";
import { messageOf } from "../common/message-of.ts";
import { installationAt } from "../host/session/installation.ts";
import { Session } from "../host/session/session.ts";
import { projectInArguments, projectInHandover } from "./arguments.ts";
import { answerCalls } from "./calls.ts";
import { CHANNELS } from "./channels.ts";
import { EditorWindow } from "./editor-window.ts";
import { confineNavigation, limitPermissions, registerScheme, servePages } from "./security.ts";

const buildFolder = dirname(fileURLToPath(import.meta.url));
const installation = installationAt(buildFolder);
let editor: EditorWindow | undefined;
const session = new Session({ ...installation, isDesktop: true }, () => editor?.send(CHANNELS.filesChanged));

/** The page asks for the open project as it starts, so a path can never arrive before the page is ready for it. */
async function show(project: string | undefined): Promise<void> {
  editor?.bringForward();
  if (project !== undefined && (!editor || (await editor.mayLeave()))) {
    const opened = await session.open(project);
    if (opened.ok) editor?.load();
    else dialog.showErrorBox("Sortie cannot open this", opened.message);
  }
  if (editor) return;
  editor = new EditorWindow(buildFolder);
  editor.window.on("closed", () => {
    editor = undefined;
  });
}

function start(firstProject: string | undefined): void {
  // A top-level await of this would never end in an ES module.
  let queue = app.whenReady().then(() => {
    limitPermissions();
    servePages(installation.rendererFolder);
    answerCalls(session);
  });
  function showInTurn(project?: string): void {
    queue = queue.then(() => show(project)).catch((error) => dialog.showErrorBox("Sortie", messageOf(error)));
  }

  app.on("web-contents-created", (_event, contents) => confineNavigation(contents, buildFolder));
  app.on("open-file", (event, path) => {
    event.preventDefault();
    showInTurn(path);
  });
  app.on("second-instance", (_event, _argv, _cwd, data) => showInTurn(projectInHandover(data)));
  app.on("activate", () => showInTurn());
  app.on("window-all-closed", () => {
    if (process.platform !== "darwin") app.quit();
  });
  showInTurn(firstProject);
}

// The single-instance lock lives in this folder, so runs with different settings folders stay apart.
const userData = join(installation.configFolder, "desktop");
mkdirSync(userData, { recursive: true });
app.setPath("userData", userData);
registerScheme();

const project = projectInArguments(process.argv, app.isPackaged, process.cwd());
if (app.requestSingleInstanceLock({ project: project ?? null })) start(project);
else app.quit();
