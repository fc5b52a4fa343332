import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";

export const PROJECT = { format: "sortie.project", version: 1 };

export function behaviour(root: object, fields = {}) {
  return { format: "sortie.behaviour", version: 1, ...fields, root };
}

function newFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), "sortie-test-")));
}

/** Text and bytes are written as they are, and all else as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
}

export function read(...path: string[]) {
  return readFileSync(join(...path), "utf8");
}

/** A folder that lasts as long as the test. */
export function scratch(files: Record<string, unknown> = {}) {
  const folder = newFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** Builds all but the renderer for this test file, outside the checkout. `npm test` builds once, and says where. */
export function useBuild() {
  if (process.env.SORTIE_BUILD) return process.env.SORTIE_BUILD;
  const folder = newFolder();
  beforeAll(
    () => void execFileSync(process.execPath, ["scripts/build.mjs", "--out", folder, "--no-renderer"]),
    120_000,
  );
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
