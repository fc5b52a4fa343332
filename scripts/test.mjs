import { findBrowser } from "./find-browser.mjs";
import { dist, ensureBuilt, runNode } from "./project.mjs";

const NO_BROWSER = "No Chromium, Chrome or Edge was found. Install one, or give its path in SORTIE_BROWSER.";

ensureBuilt();
process.env.SORTIE_BUILD ??= dist;
// With this set, Node reads all its certificates at every start. The tests start it hundreds of times, and use no network.
delete process.env.NODE_EXTRA_CA_CERTS;
runNode(["node_modules/vitest/vitest.mjs", "run"]);
if (findBrowser()) {
  runNode(["node_modules/@playwright/test/cli.js", "test"]);
} else if (process.env.SORTIE_REQUIRE_BROWSER) {
  console.error(NO_BROWSER);
  process.exitCode = 1;
} else {
  const rule = "!".repeat(NO_BROWSER.length);
  console.error(`\n${rule}\nTHE END-TO-END TESTS WERE SKIPPED.\n${NO_BROWSER}\n${rule}\n`);
}
