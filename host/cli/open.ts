import { resolve } from "node:path";
import type { Command } from "commander";
import openInBrowser from "open";
import { projectFolderOf } from "../files/paths.ts";
import { requireProject } from "../files/read-folder.ts";
import { isRecordingAt, readGivenRecording } from "../files/recordings.ts";
import { startServer } from "../loopback/server.ts";
import { installationAt } from "../session/installation.ts";
import { runDesktop } from "./desktop.ts";
import { installedElectron } from "./electron-binary.ts";
import { wholeNumberUpTo } from "./options.ts";

interface OpenOptions {
  browser?: boolean;
  window: boolean;
  port?: number;
}

async function serve(buildFolder: string, folder: string | undefined, options: OpenOptions): Promise<void> {
  const server = await startServer(installationAt(buildFolder), options.port ?? 0);
  const opened = folder === undefined ? undefined : await server.session.open(folder);
  if (opened?.ok === false) {
    await server.close();
    throw new Error(opened.message);
  }
  console.log(`Sortie is running at ${server.url}\nPress Ctrl+C to stop it.`);
  // Closing waits for a save that is under way.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close());
  if (options.window) await openInBrowser(server.url).catch(() => console.error("Open that address in a browser."));
}

/** The recording, or the project's folder. A fault is told here, before any window opens. */
async function checked(path: string): Promise<string> {
  if (await isRecordingAt(path)) return readGivenRecording(path).then(() => path);
  const folder = await projectFolderOf(path);
  await requireProject(folder);
  return folder;
}

export function addOpenCommand(program: Command, buildFolder: string): void {
  program
    .command("open")
    .description("open the editor")
    .argument("[project]", "a project's folder, or a recording; with none, the welcome screen")
    .option("--browser", "use the browser, not the desktop app")
    .option("--no-window", "only serve, and print the address")
    .option("--port <n>", "serve on this port (default: any free one)", wholeNumberUpTo(65_535))
    .action(async (path: string | undefined, options: OpenOptions) => {
      const folder = path === undefined ? undefined : await checked(resolve(path));
      const binary = options.window && !options.browser && options.port === undefined && installedElectron();
      if (binary) {
        const obstacle = await runDesktop(binary, folder ? [buildFolder, folder] : [buildFolder]);
        if (obstacle === undefined) return;
        console.error(`The desktop app could not start, so Sortie opens in your browser.\n${obstacle}`);
      }
      await serve(buildFolder, folder, options);
    });
}
