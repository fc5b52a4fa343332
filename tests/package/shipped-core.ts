import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/** All of one entry point, minified as a game's bundler would, from a folder where the package is installed. */
export async function shipped(folder: string, entryPoint: string) {
  const entry = join(folder, "core.js");
  writeFileSync(entry, `import * as sortie from "${entryPoint}"; globalThis.sortie = sortie;`);
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input: entry } },
  });
  return { code: output[0].code, gzipped: gzipSync(output[0].code).length };
}
