import { defineConfig } from "vitest/config";

// One file at a time, since they share what has been built.
export default defineConfig({
  test: { include: ["tests/engines/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000, fileParallelism: false },
});
