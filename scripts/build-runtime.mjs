// Builds the package @sortie/runtime in runtime/, or whole in --out DIR. Each file at the top of runtime/ is an entry point.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ensureInstalled, readJson, root, runNode } from "./project.mjs";

ensureInstalled();
const { build } = await import("vite");
const { withoutHelpTexts } = await import("./without-help-texts.mjs");

const { values } = parseArgs({ options: { out: { type: "string" } } });
const source = join(root, "runtime");
const out = resolve(values.out ?? source);
const dist = join(out, "dist");
// debug.ts serves the simulator, and is no promise to games: they reach it through link.ts.
const entries = readdirSync(source).filter((name) => name.endsWith(".ts") && name !== "debug.ts");

function writeTypes() {
  const types = join(dist, "types");
  const tsc = join("node_modules", "typescript", readJson("node_modules/typescript/package.json").bin.tsc);
  runNode([tsc, "-p", "runtime/tsconfig.types.json", "--outDir", types], { stdio: ["ignore", 2, 2] });
  // Not every TypeScript that a game may use follows an import that ends in ".ts".
  for (const name of readdirSync(types, { recursive: true }).filter((each) => each.endsWith(".d.ts"))) {
    const path = join(types, name);
    writeFileSync(path, readFileSync(path, "utf8").replace(/("\.[^"]*)\.ts"/g, '$1.js"'));
  }
}

function writeManifest() {
  const { scripts: _needTheRepository, ...manifest } = readJson("runtime/package.json");
  writeFileSync(join(out, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  cpSync(join(source, "README.md"), join(out, "README.md"));
}

rmSync(dist, { recursive: true, force: true });
await build({
  configFile: false,
  root,
  publicDir: false,
  logLevel: "warn",
  plugins: [withoutHelpTexts(source, join(root, "compiler"), join(root, "schemas", "catalogue"))],
  build: {
    outDir: dist,
    emptyOutDir: false,
    target: "es2022",
    minify: false,
    lib: { entry: Object.fromEntries(entries.map((name) => [name.slice(0, -3), join(source, name)])), formats: ["es"] },
    rolldownOptions: {
      external: ["zod"],
      checks: { pluginTimings: false },
      output: { entryFileNames: "[name].js", chunkFileNames: "shared/[name]-[hash].js" },
    },
  },
});
writeTypes();
cpSync(join(root, "LICENSE"), join(dist, "LICENSE"));
if (out !== source) writeManifest();
