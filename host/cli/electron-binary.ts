import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Electron's program, if it is on disk already. Importing the package to ask would start a download. */
export function installedElectron(): string | undefined {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve("electron/package.json"));
    const binary = join(folder, "dist", readFileSync(join(folder, "path.txt"), "utf8"));
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}
