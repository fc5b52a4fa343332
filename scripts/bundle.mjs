import { build } from "vite";
import { root } from "./project.mjs";

/** Bundles a program for Node or Electron into one file that needs no packages. A `.cjs` name makes it CommonJS. */
export function bundleProgram(entry, outDir, fileName, rolldownOptions) {
  return build({
    configFile: false,
    root,
    publicDir: false,
    logLevel: "warn",
    // Some packages' `main` is a UMD file whose imports a bundler cannot follow.
    ssr: { noExternal: true, external: ["electron"], resolve: { mainFields: ["module", "main"] } },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: {
        ...rolldownOptions,
        checks: { pluginTimings: false },
        output: { entryFileNames: fileName, format: fileName.endsWith(".cjs") ? "cjs" : "es", codeSplitting: false },
      },
    },
  });
}
