import { spawnSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROJECT, scratch } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();

test("a folder that is no project is refused before anything is served", () => {
  const result = sortie(scratch(), "open", ".", "--no-window");
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("holds no sortie.json") });
});

test.skipIf(process.platform === "win32")("an installed Electron is started without loading its package", () => {
  const cwd = scratch({
    "package.json": { type: "module" },
    "game/sortie.json": PROJECT,
    "node_modules/electron/package.json": {},
    "node_modules/electron/index.js": 'throw new Error("This would start a download.");',
    "node_modules/electron/path.txt": "electron",
    "node_modules/electron/dist/electron": '#!/bin/sh\necho "$@"',
  });
  chmodSync(join(cwd, "node_modules/electron/dist/electron"), 0o755);
  cpSync(sortie.file, join(cwd, "cli.js"));
  const { stdout } = spawnSync(process.execPath, ["cli.js", "open", "game"], {
    cwd,
    encoding: "utf8",
    timeout: 30_000,
  });
  expect(stdout).toBe(`${cwd} ${join(cwd, "game")}\n`);
});
