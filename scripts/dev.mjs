// Serves the editor and rebuilds the renderer on every change. Reload the page to see it.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { dist, ensureBuilt, root, runSortie, STAMP_FILE } from "./project.mjs";

ensureBuilt();
rmSync(join(dist, STAMP_FILE));
const { build } = await import("vite");
await build({
  configFile: join(root, "vite.config.ts"),
  logLevel: "warn",
  build: { outDir: join(dist, "renderer"), emptyOutDir: false, minify: false, watch: {} },
  plugins: [{ name: "report", writeBundle: () => console.error("Built. Reload the page.") }],
});
process.once("SIGINT", () => process.exit());
await runSortie(["open", "--browser", ...process.argv.slice(2)]);
