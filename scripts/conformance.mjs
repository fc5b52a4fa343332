import { join } from "node:path";
import { ensureInstalled, root, runNode } from "./project.mjs";

ensureInstalled();
const { bundleProgram } = await import("./bundle.mjs");
const out = join(root, "node_modules", ".sortie-conformance");
await bundleProgram("tests/conformance/main.ts", out, "main.mjs");
runNode([join(out, "main.mjs"), ...process.argv.slice(2)]);
