import { join } from "node:path";
import type { SessionOptions } from "./session.ts";
import { configFolder } from "./user-state.ts";

export interface Installation extends SessionOptions {
  rendererFolder: string;
}

/** Where things lie round a build: scripts/build.mjs puts the renderer and the samples beside the programs. */
export function installationAt(buildFolder: string): Installation {
  return {
    rendererFolder: join(buildFolder, "renderer"),
    samplesFolder: join(buildFolder, "samples"),
    configFolder: configFolder(),
  };
}
