import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const ON_PATH = [
  // With no window of its own to draw, it leaves more of the processor to the page.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** Chromium, Chrome or Edge: the one in SORTIE_BROWSER, else one on PATH, else one in its usual place. */
export function findBrowser(env = process.env) {
  if (env.SORTIE_BROWSER) return env.SORTIE_BROWSER;
  const ending = process.platform === "win32" ? ".exe" : "";
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const programFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name + ending))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => programFolders.map((folder) => join(folder, path))),
  ].find((path) => existsSync(path));
}
