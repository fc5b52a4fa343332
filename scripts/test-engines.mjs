// The vitest files of tests/engines, then its end-to-end tests. Arguments go to vitest, or to Playwright if they name a spec.
import { ensureBuilt, ensureInstalled, runNode } from "./project.mjs";

const args = process.argv.slice(2);
const namesSpec = args.some((arg) => arg.includes(".spec"));

ensureInstalled();
if (!namesSpec) {
  runNode(["node_modules/vitest/vitest.mjs", "run", "--config", "tests/engines/vitest.config.ts", ...args]);
}
if (namesSpec || args.length === 0) {
  ensureBuilt();
  runNode(["node_modules/@playwright/test/cli.js", "test", "--config", "tests/engines/playwright.config.ts", ...args]);
}
