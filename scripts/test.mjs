import { findBrowser } from "./find-browser.mjs";
import { dist, ensureBuilt, runNode } from "./project.mjs";

const NO_BROWSER = "No Chromium, Chrome or Edge was found. Install one, or give its path in SORTIE_BROWSER.";

function announceSkip(what, reason) {
  const rule = "!".repeat(reason.length);
  console.error(`\n${rule}\n${what} WERE SKIPPED.\n${reason}\n${rule}\n`);
}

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
  announceSkip("THE END-TO-END TESTS", NO_BROWSER);
}
// Whoever sets this runs them next.
if (!process.env.SORTIE_REQUIRE_ENGINES)
  announceSkip(
    "THE C# AND C++ RUNTIMES' TESTS",
    "They need the .NET SDK, Mono and g++: `npm run test:engines` runs them.",
  );
