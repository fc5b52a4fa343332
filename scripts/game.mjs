// Serves the sample game on 127.0.0.1, with a fresh runtime package and export. --no-window only prints its address.
import { join, sep } from "node:path";
import { parseArgs } from "node:util";
import { ensureInstalled, root, runNode } from "./project.mjs";

ensureInstalled();
const { createServer, runnerImport } = await import("vite");

const { values } = parseArgs({ options: { "no-window": { type: "boolean" } } });
const game = join(root, "samples", "shooter");
const project = join(game, "project");

runNode(["scripts/build-runtime.mjs", "--out", join(game, "node_modules", "@sortie", "runtime")]);
const { module } = await runnerImport(join(root, "host/export/export-project.ts"), { logLevel: "warn" });
const exportProject = () =>
  module.exportFromDisk(project, join(game, "exported")).catch((error) => console.error(error.message));
let latest = exportProject();
await latest;

const server = await createServer({
  configFile: false,
  root: game,
  cacheDir: join(game, "node_modules", ".vite"),
  logLevel: "warn",
  // All are ES modules as they come, and a cached copy of the runtime would go stale.
  optimizeDeps: { noDiscovery: true },
  // Saving in the editor must not restart the game that is being debugged.
  server: { host: "127.0.0.1", hmr: false, open: !values["no-window"] },
});
server.watcher.on("all", (_event, path) => {
  if (path.startsWith(project + sep)) latest = latest.then(exportProject);
});
await server.listen();
console.log(`The game is at ${server.resolvedUrls.local[0]} until you press Ctrl+C.`);
