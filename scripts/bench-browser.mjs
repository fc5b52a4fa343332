import { ensureBuilt, runNode } from "./project.mjs";

ensureBuilt();
const config = "tests/benchmarks/browser/playwright.config.ts";
runNode(["node_modules/@playwright/test/cli.js", "test", "--config", config, ...process.argv.slice(2)]);
