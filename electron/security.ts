import { join } from "node:path";
import {
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  protocol,
  session,
  shell,
  type WebContents,
  type WebPreferences,
} from "electron";
import { loadPage } from "../host/files/pages.ts";
import { destinationOf, ownPath, SCHEME } from "./addresses.ts";

const PERMISSIONS = ["clipboard-read", "clipboard-sanitized-write"];

/** Must come before the app is ready. Workers need these privileges. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePages(rendererFolder: string): void {
  protocol.handle(SCHEME, async (request) => {
    const path = ownPath(request.url);
    if (path === undefined) return new Response(null, { status: 404 });
    const { body, ...init } = await loadPage(rendererFolder, path);
    return new Response(typeof body === "string" ? body : new Uint8Array(body), init);
  });
}

/** With no handlers, Electron grants everything. */
export function limitPermissions(): void {
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.includes(permission));
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMISSIONS.includes(permission)),
  );
}

export function webPreferences(buildFolder: string): WebPreferences {
  return {
    preload: join(buildFolder, "preload.cjs"),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    // On macOS, a window that the game covers counts as hidden.
    backgroundThrottling: false,
  };
}

export function confineNavigation(contents: WebContents, buildFolder: string): void {
  contents.on("will-navigate", (event) => {
    // The first page of a window opened with `noopener` loads as a navigation from nothing.
    const isPreviewLoading = destinationOf(event.url) === "preview" && ownPath(contents.getURL()) !== "/index.html";
    if (!isPreviewLoading) event.preventDefault();
  });
  contents.setWindowOpenHandler(({ url }) => {
    const destination = destinationOf(url);
    if (destination === "browser") shell.openExternal(url).catch(console.error);
    if (destination !== "preview") return { action: "deny" };
    const options = { autoHideMenuBar: true, webPreferences: webPreferences(buildFolder) };
    return { action: "allow", overrideBrowserWindowOptions: options };
  });
}

/** Call it before any `await`: the frame is gone from the event once the page navigates. */
export function isFromOwnPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && ownPath(senderFrame.url) !== undefined;
}
