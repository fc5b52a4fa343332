import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { useBuild } from "../scratch.ts";

/** Runs the built command line in a folder. No run may end in a stack trace. */
export function useSortie() {
  const file = join(useBuild(), "cli.js");
  function sortie(cwd: string, ...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [file, ...args], { cwd, encoding: "utf8" });
    expect(stderr).not.toMatch(/^\s+at /m);
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  }
  return Object.assign(sortie, { file });
}
