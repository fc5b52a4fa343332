import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 600_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    projects: [
      // One file at a time, since their builds share folders.
      {
        test: {
          ...timeouts,
          name: "each",
          include: ["tests/engines/*/**/*.test.ts"],
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...timeouts,
          name: "across",
          include: ["tests/engines/*.test.ts"],
          globalSetup: "tests/engines/build-runners.ts",
          maxWorkers: 2,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
