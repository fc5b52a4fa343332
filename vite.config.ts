import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { nodeIcons } from "./scripts/node-icons.mjs";

const root = fileURLToPath(new URL("renderer/", import.meta.url));

export default defineConfig({
  root,
  base: "./",
  plugins: [react(), nodeIcons()],
  worker: { format: "es" },
  build: {
    emptyOutDir: true,
    target: "es2023",
    reportCompressedSize: false,
    // Monaco is one large chunk, which loads only when the JSON view opens.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: ["index.html", "preview.html"].map((page) => root + page).filter((page) => existsSync(page)),
      checks: { pluginTimings: false, moduleLevelDirective: false },
    },
  },
});
