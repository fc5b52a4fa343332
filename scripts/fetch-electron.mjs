import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.mjs";

const PROBE_MILLISECONDS = 3000;
const DOWNLOAD_MILLISECONDS = 300_000;

/** A network that drops packets would keep the download waiting for minutes. Any answer at all will do. */
async function isReachable() {
  const { ELECTRON_MIRROR, npm_config_electron_mirror, ELECTRON_GET_USE_PROXY } = process.env;
  if (ELECTRON_GET_USE_PROXY) return true;
  const source = npm_config_electron_mirror || ELECTRON_MIRROR || "https://github.com/electron/electron/releases/";
  const answer = fetch(source, { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(PROBE_MILLISECONDS) });
  return answer.then(
    () => true,
    () => false,
  );
}

/** Downloads Electron's binary if it is missing. Answers with the reason if it cannot be had. */
export async function fetchElectron() {
  const folder = join(root, "node_modules", "electron");
  if (existsSync(join(folder, "path.txt"))) return undefined;
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return "there is no display";
  if (!(await isReachable())) return "Electron's download site cannot be reached";
  console.error('Downloading Electron, once (about 120 MB). "npm start -- --browser" does without it.');
  const options = { stdio: "ignore", timeout: DOWNLOAD_MILLISECONDS };
  const { status } = spawnSync(process.execPath, [join(folder, "install.js")], options);
  return status === 0 ? undefined : 'Electron did not download ("npx install-electron" shows why)';
}
