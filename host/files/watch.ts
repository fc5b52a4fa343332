import { realpath } from "node:fs/promises";
import { watch } from "chokidar";
import { isIgnoredName, isProjectFilePath, projectPath } from "./paths.ts";

/** A checkout or a save in another editor comes as a burst. This also outlasts the changes that chokidar swallows. */
const QUIET_MILLISECONDS = 120;

/** Calls `onActivity` once project files have changed and gone quiet. Resolves, when watching, to a function that stops it. */
export async function watchProject(project: string, onActivity: () => void): Promise<() => Promise<void>> {
  // No link inside the project is followed, but the project itself may be reached through one.
  const folder = await realpath(project).catch(() => project);
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(location, stats) {
      const path = projectPath(folder, location);
      // The temporary files of atomic saves have no project file's ending.
      return stats?.isFile() ? !isProjectFilePath(path) : path.split("/").some(isIgnoredName);
    },
  });
  watcher.on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(onActivity, QUIET_MILLISECONDS);
  });
  await new Promise<void>((resolve) => {
    watcher.on("ready", resolve);
    // Editing still works where watching does not, as when the system's limit of watches is reached.
    watcher.on("error", () => resolve());
  });
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
