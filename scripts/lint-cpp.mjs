// Checks all C++ with clang-format and clang-tidy. With --write it formats first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.mjs";

const folder = join(root, "engines", "cpp");
const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(cpp|h)$/.test(name));
const formatting = process.argv.includes("--write") ? ["-i"] : ["--dry-run", "--Werror"];
const formatted = spawnSync("clang-format", [...formatting, ...files], { cwd: folder, stdio: "inherit" });
if (formatted.error) throw formatted.error;
process.exitCode = formatted.status;

// The library's two units hold all of src/, and checking those takes a tenth of the time.
const units = files.filter((name) => name.endsWith(".cpp") && !name.startsWith("src"));
const flags = ["-std=c++17", "-fno-exceptions", "-fno-rtti", `-I${join(folder, "include")}`];
async function tidyInTurn() {
  for (let unit = units.shift(); unit; unit = units.shift()) {
    const [code] = await once(
      spawn("clang-tidy", ["--quiet", join(folder, unit), "--", ...flags], { stdio: "inherit" }),
      "close",
    );
    if (code !== 0) process.exitCode = 1;
  }
}
await Promise.all([tidyInTurn(), tidyInTurn()]);
