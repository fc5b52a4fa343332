// The `sortie` command of this clone, built first if it is missing or stale.
import { ensureBuilt, runSortie } from "./project.mjs";

ensureBuilt();
await runSortie(process.argv.slice(2));
