import { defineConfig } from "@playwright/test";
import editorTests from "../../playwright.config.ts";

// One at a time, with time for a first build and for a busy machine.
export default defineConfig(editorTests, { testDir: "e2e", workers: 1, timeout: 600_000, expect: { timeout: 60_000 } });
