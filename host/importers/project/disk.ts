import { existsSync, readFileSync, statSync } from "node:fs";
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

export function identityOnDisk(path: string, projectFolder: string): Identity {
  const source = projectPath(resolve(projectFolder), resolve(path));
  return {
    source: source.includes("/") ? source : `./${source}`,
    isStillAt: (former) => existsSync(resolve(projectFolder, former)),
  };
}
