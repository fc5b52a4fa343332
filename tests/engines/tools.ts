// Compilers and their outputs. Paths go from the project's folder, where npm runs its scripts.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const missingTools = (tools) => tools.filter((tool) => spawnSync(tool, ["--version"]).error);

/** Whether a test that needs these can run. Under SORTIE_REQUIRE_ENGINES a missing one is an error, and else a loud skip. */
export function hasTools(tools) {
  const missing = missingTools(tools).join(" and ");
  if (missing && process.env.SORTIE_REQUIRE_ENGINES) throw new Error(`${missing} must be installed.`);
  if (missing) console.error(`\n!!! THE TESTS THAT NEED ${missing} WERE SKIPPED !!!\n`);
  return !missing;
}

/** Gives what it printed. Throws with that if it fails. */
export function run(program, args, options = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 600_000,
    ...options,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !["bin", "obj"].includes(name) && !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** The folder `.built/NAME`. `build` is given it empty, unless it was made from the same `sources`. */
export function built(name, sources, build) {
  const folder = resolve(".built", name);
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file));
  const stamp = join(folder, `${hash.digest("hex")}.stamp`);
  if (existsSync(stamp)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  build(folder);
  writeFileSync(stamp, "");
  return folder;
}
