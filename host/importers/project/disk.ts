import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { IMPORT_LIMITS, tooLarge } from "../../../schemas/problems/limits.ts";
import { projectPath } from "../../files/paths.ts";
import type { Shelf } from "../conversion/convert.ts";
import type { Identity } from "./earlier-import.ts";

export const disk: Shelf = {
  find: (reference, from) => (isAbsolute(reference) ? reference : join(dirname(from), reference)),
  read(path) {
    const stats = statSync(path);
    // Reading a pipe or a device would never end.
    if (!stats.isFile()) throw new Error("it is not an ordinary file");
    if (stats.size > IMPORT_LIMITS.bytes) throw new Error(tooLarge(IMPORT_LIMITS.bytes));
    return readFileSync(path);
  },
};

/** With every link followed, if it exists. */
const realPath = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

export function identityOnDisk(path: string, projectFolder: string): Identity {
  const [file, folder] = [realPath(path), realPath(projectFolder)];
  const isThisFile = (source: string) => realPath(resolve(folder, source)) === file;
  // The path as given is likelier to hold on a teammate's machine, but ".." out of a linked project leads elsewhere.
  const given = projectPath(resolve(projectFolder), resolve(path));
  const source = isThisFile(given) ? given : projectPath(folder, file);
  return {
    source: source.includes("/") ? source : `./${source}`,
    isThisFile: (former) => former === given || isThisFile(former),
    isStillAt: (former) => existsSync(resolve(folder, former)),
  };
}
