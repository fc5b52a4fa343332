// What the other scripts share. This runs before anything is installed, so it may import no package.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(root, "dist");
export const STAMP_FILE = ".stamp";

const SOURCE_FOLDERS = [
  "common",
  "schemas",
  "compiler",
  "runtime",
  "debugger",
  "simulator",
  "renderer",
  "host",
  "electron",
  "samples",
  "scripts",
];
const NOT_SOURCE = /(^|[\\/])(dist|exported|node_modules|monogame)([\\/]|$)/;
const SOURCE_FILES = ["package.json", "package-lock.json", "vite.config.ts"];

export function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), "utf8"));
}

/** Ends this script too if the program fails. */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

export function runNode(args, options) {
  run(process.execPath, args, options);
}

/** Standard output is kept for results, such as a benchmark's JSON. */
const TO_STDERR = { stdio: ["ignore", 2, 2] };

function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`Building Sortie needs Node 20.19, 22.12 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

function isInstalled() {
  const { packages } = readJson("package-lock.json");
  return Object.entries(packages).every(([path, { version, optional }]) => {
    if (path === "" || optional) return true;
    return existsSync(join(root, path, "package.json")) && readJson(path, "package.json").version === version;
  });
}

export function ensureInstalled() {
  requireNode();
  if (isInstalled()) return;
  console.error("Installing packages…");
  // The last two undo settings of an npm command that may be running this one.
  const flags = "--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --global=false --dry-run=false";
  // npm is a batch file on Windows, which only a shell can start.
  run(`npm ci ${flags}`, [], { shell: true, ...TO_STDERR });
}

/** Changes whenever anything that goes into a build does. */
export function sourceStamp() {
  const folders = SOURCE_FOLDERS.filter((folder) => existsSync(join(root, folder)));
  const inFolders = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((path) => !NOT_SOURCE.test(path))
      .map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FILES, ...inFolders.sort()]) {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

export function ensureBuilt() {
  ensureInstalled();
  const stamp = join(dist, STAMP_FILE);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sourceStamp()) return;
  console.error("Building Sortie…");
  runNode(["scripts/build.mjs"], TO_STDERR);
}

/** Runs the command line in this process, so that signals reach it, from where the user typed the npm command. */
export async function runSortie(args) {
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv.splice(2, Infinity, ...args);
  await import(new URL("../dist/cli.js", import.meta.url));
}
