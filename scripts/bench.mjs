import { join } from "node:path";
import { ensureInstalled, root, runNode } from "./project.mjs";

ensureInstalled();
const { bundleProgram } = await import("./bundle.mjs");
// As deep as tests/benchmarks, so that paths from import.meta to the project's root still hold.
const out = join(root, "node_modules", ".sortie-bench");
await bundleProgram("tests/benchmarks/main.ts", out, "main.mjs");
runNode(["--expose-gc", join(out, "main.mjs"), ...process.argv.slice(2)]);
