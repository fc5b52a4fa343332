// Vitest reaches every import through a getter, which makes simulations over a third slower. This compiles the layers that
// they run in to plain modules, once, and has Node load those itself.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { normalizePath, transformWithOxc } from "vite";
import { root } from "./project.mjs";

const LAYERS = ["common", "schemas", "compiler", "runtime", "simulator", "debugger"];
/** Vitest leaves what lies in node_modules to Node. */
const OUT = join(root, "node_modules", ".sortie-layers");

const compiledPath = (source) => join(OUT, relative(root, source)).replace(/\.ts$/, ".js");

async function compile(source) {
  const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
  mkdirSync(dirname(compiledPath(source)), { recursive: true });
  writeFileSync(compiledPath(source), code.replace(/(from "\.[^"]*)\.ts"/g, '$1.js"'));
}

/** A Vite plugin. It does not notice edits, so it is not for watching. */
export async function compiledLayers() {
  const sources = new Set(
    LAYERS.flatMap((layer) =>
      readdirSync(join(root, layer), { recursive: true })
        .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"))
        .map((path) => join(root, layer, path)),
    ),
  );
  rmSync(OUT, { recursive: true, force: true });
  await Promise.all(Array.from(sources, compile));
  writeFileSync(join(OUT, "package.json"), '{ "type": "module" }');
  return {
    name: "compiled-layers",
    enforce: "pre",
    resolveId(id, importer) {
      const source = importer && id.startsWith(".") ? resolve(dirname(importer), id) : "";
      return sources.has(source) ? normalizePath(compiledPath(source)) : null;
    },
  };
}
