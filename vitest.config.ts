import { defineConfig } from "vitest/config";
import { compiledLayers } from "./scripts/compiled-layers.mjs";
import { nodeIcons } from "./scripts/node-icons.mjs";

/** These keep state in modules, or put stand-ins in their place. */
const ISOLATED = ["tests/{renderer,electron}/**/*.test.ts"];

export default defineConfig({
  // `npm test` sets SORTIE_BUILD. Without it, stack traces point into the sources, and watching works.
  plugins: [nodeIcons(), process.env.SORTIE_BUILD ? await compiledLayers() : undefined],
  test: {
    testTimeout: 60_000,
    // By default one core is left free, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "editor", include: ISOLATED } },
      // Loading the sources anew for each file would take longer than the tests.
      {
        extends: true,
        test: {
          name: "rest",
          include: ["tests/**/*.test.ts"],
          exclude: [...ISOLATED, "tests/engines"],
          isolate: false,
        },
      },
    ],
  },
});
