// Builds the renderer, the command line and the desktop app into dist/, or into --out DIR.
// --no-renderer leaves the renderer as it is.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "vite";
import { bundleProgram, root } from "./bundle.mjs";

const { values } = parseArgs({ options: { out: { type: "string" }, "no-renderer": { type: "boolean" } } });
const out = resolve(values.out ?? join(root, "dist"));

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
  const { name, version, description, license } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const manifest = { name, productName: "Sortie", version, description, license, type: "module", main: "main.js" };
  writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

await bundleProgram("host/cli/main.ts", out, "cli.js");
chmodSync(join(out, "cli.js"), 0o755);
copySamples();
writeManifest();
if (!values["no-renderer"]) {
  await build({ configFile: join(root, "vite.config.ts"), logLevel: "warn", build: { outDir: join(out, "renderer") } });
}
