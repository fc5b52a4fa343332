import { fetchElectron } from "./fetch-electron.mjs";
import { ensureBuilt, runSortie } from "./project.mjs";

const args = process.argv.slice(2);
ensureBuilt();
// Every option of "open" means that there is no desktop window.
if (!args.some((arg) => arg.startsWith("-"))) {
  const obstacle = await fetchElectron();
  if (obstacle) console.error(`Using the browser rather than the desktop app: ${obstacle}.`);
}
await runSortie(["open", ...args]);
