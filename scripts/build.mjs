// Builds the renderer, the command line and the desktop app into dist/, or into --out DIR.
// --no-renderer leaves the renderer as it is.
import { chmodSync, cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { dist, ensureInstalled, readJson, root, STAMP_FILE, sourceStamp } from "./project.mjs";

ensureInstalled();
const { build } = await import("vite");
const { bundleProgram } = await import("./bundle.mjs");

const { values } = parseArgs({ options: { out: { type: "string" }, "no-renderer": { type: "boolean" } } });
const out = resolve(values.out ?? dist);

function copySamples() {
  const samples = join(root, "samples");
  rmSync(join(out, "samples"), { recursive: true, force: true });
  for (const name of existsSync(samples) ? readdirSync(samples) : []) {
    if (!existsSync(join(samples, name, "sortie.json"))) continue;
    cpSync(join(samples, name), join(out, "samples", name), { recursive: true });
  }
}

/** Makes the folder an app that Electron can start and electron-builder can pack, wherever it lies. */
function writeManifest() {
  const { name, version, description, license } = readJson("package.json");
  const manifest = { name, productName: "Sortie", version, description, license, type: "module", main: "main.js" };
  writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

const stamp = sourceStamp();
rmSync(join(out, STAMP_FILE), { force: true });
await bundleProgram("host/cli/main.ts", out, "cli.js");
chmodSync(join(out, "cli.js"), 0o755);
await bundleProgram("host/testing/trial-worker.ts", out, "trial-worker.js");
await bundleProgram("electron/main.ts", out, "main.js");
// The preload needs only names from the contract, and none of the file formats behind it.
await bundleProgram("electron/preload.ts", out, "preload.cjs", { treeshake: { moduleSideEffects: false } });
copySamples();
cpSync(join(root, "electron/icon.png"), join(out, "icon.png"));
writeManifest();
if (!values["no-renderer"]) {
  await build({ configFile: join(root, "vite.config.ts"), logLevel: "warn", build: { outDir: join(out, "renderer") } });
  writeFileSync(join(out, STAMP_FILE), stamp);
}
