import { execFileSync, execSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exportFromDisk } from "../../host/export/export-project.ts";
import { writeFiles } from "../host/scratch.ts";
import { codeOf, expectedOutput } from "./guide-code.ts";
import { shipped } from "./shipped-core.ts";

const game = realpathSync(mkdtempSync(join(tmpdir(), "sortie-game-")));
const guides = codeOf(
  ...["games", "toolbox/execution", "bodies", "adding-a-node", "attaching", "own-world", "recording"].map(
    (page) => `docs/${page}.md`,
  ),
);
const node = (...args) => execFileSync(process.execPath, args, { cwd: game, encoding: "utf8" });

const tsc = (...args) =>
  spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), "--pretty", "false", ...args], {
    cwd: game,
    encoding: "utf8",
  }).stdout;

function compile(...files) {
  const compilerOptions = {
    strict: true,
    skipLibCheck: false,
    module: "nodenext",
    target: "es2022",
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  };
  writeFiles(game, { "tsconfig.json": { compilerOptions, files } });
  return tsc();
}

beforeAll(async () => {
  writeFiles(game, { "package.json": { private: true, type: "module" }, ...guides });
  const shell = (command) => execSync(command, { cwd: game, encoding: "utf8", stdio: "pipe" }).trim();
  const packed = shell(`npm pack --silent "${resolve("runtime")}"`);
  // Its one dependency comes from this checkout, so that the test needs no network.
  shell(
    `npm install --offline --install-links --ignore-scripts --no-audit --no-fund ./${packed} "${resolve("node_modules/zod")}"`,
  );
  await exportFromDisk("docs/examples/guard", join(game, "sortie"));
  await exportFromDisk("samples/drone", join(game, "drones"));
  await exportFromDisk("samples/stealth", join(game, "stealth"));
}, 180_000);
afterAll(() => rmSync(game, { recursive: true, force: true }));

test("the guides' code compiles against the exported bindings, and prints what its comments say", () => {
  expect(Object.keys(guides)).toEqual([
    "game.ts",
    "drones.ts",
    "platformer.ts",
    "node.ts",
    "linked.ts",
    "own-world.ts",
    "recorded.ts",
  ]);
  expect(compile(...Object.keys(guides))).toBe("");
  // The link needs an editor to talk to, which tests/link gives it.
  for (const [name, code] of Object.entries(guides).filter(([name]) => !["linked.ts", "recorded.ts"].includes(name))) {
    expect(node(name.replace(/ts$/, "js")).trim().split("\n")).toEqual(expectedOutput(code));
  }
});

test("a misspelt name is a compile error", () => {
  const slips = [
    ["shoot({", "shot({"],
    ['"has-ammo"', '"has-amo"'],
    ["{ aimTime }", "{ aimtime: aimTime }"],
    ['"coward"', '"cowherd"'],
    ['"alarm"', '"alram"'],
    ['"health"', '"helth"'],
    ['"health", 50', '"health", "50"'],
    ['return "success"', 'return "sucess"'],
  ];
  const files = Object.fromEntries(
    slips.map(([right, wrong], at) => [`slip${at}.ts`, guides["game.ts"].replace(right, wrong)]),
  );
  writeFiles(game, files);
  const faulty = new Set(compile(...Object.keys(files)).match(/^\S+?\.ts/gm));
  expect([...faulty]).toEqual(Object.keys(files));
});

test("a tally that is read, and the body in a cue, have their types", () => {
  writeFiles(game, {
    "typed.ts": `
      import { load } from "@sortie/runtime";
      import type { Project } from "./sortie/bindings.js";
      type Boss = Omit<Project, "behaviours"> & { behaviours: { boss: { threat: [number, number][] } } };
      const sortie = load<Boss, { ammo: number }>("", { onCue: (agent) => agent.body.ammo-- });
      export const amounts: number[] = sortie.add("boss").get("threat").map(([, amount]) => amount);`,
  });
  expect(compile("typed.ts")).toBe("");
});

test("the sample game compiles against the package and its exported bindings", async () => {
  for (const path of ["tsconfig.base.json", "samples/shooter/tsconfig.json", "samples/shooter/src"])
    cpSync(path, join(game, path), { recursive: true });
  symlinkSync(realpathSync("node_modules/phaser"), join(game, "node_modules/phaser"), "junction");
  await exportFromDisk("samples/shooter/project", join(game, "samples/shooter/exported"));
  // A slip of its own shows that the compiler ran, and that the bindings bite.
  writeFiles(game, {
    "samples/shooter/src/slip.ts":
      'export const slip = (minds: import("./minds.ts").Minds) => minds.runtime.add("centry");',
  });
  expect(tsc("-p", "samples/shooter").match(/^\S.*/gm)).toEqual([expect.stringMatching(/slip\.ts.*"centry"/)]);
});

test("it runs in a worker, and validates a bundle there", () => {
  writeFiles(game, {
    "worker.js": `
      import { readFileSync } from "node:fs";
      import { isMainThread, parentPort, Worker } from "node:worker_threads";
      import { load } from "@sortie/runtime";
      import { validateBundle } from "@sortie/runtime/validate";
      if (isMainThread) new Worker("./worker.js").on("message", (answer) => console.log(JSON.stringify(answer)));
      else {
        const text = readFileSync("sortie/bundle.json", "utf8");
        const guard = load(text, { actions: { shoot: () => "running" }, conditions: { "has-ammo": () => true } }).add("guard");
        parentPort.postMessage([guard.tick(1), validateBundle(text), validateBundle(text.replace("health <", "helth <"))]);
      }`,
  });
  expect(JSON.parse(node("worker.js"))).toEqual([
    "running",
    [],
    [
      {
        severity: "error",
        path: ["behaviours", "guard", "root", "transitions", 0, "when"],
        message: expect.stringContaining('Did you mean "health"?'),
      },
    ],
  ]);
});

// The targets are 35 and 12 kB, and docs/performance.md says why they are missed. These hold the sizes from growing.
test("the core with its compiler is at most 54 kB gzipped, and holds none of the other entry points' code", async () => {
  const { gzipped, code } = await shipped(game, "@sortie/runtime");
  expect(gzipped).toBeLessThanOrEqual(54_000);
  expect(code).toContain("reactive-selector");
  for (const other of ["ZodError", "WebSocket", "thrustX", "plan-action", "avoid-walls", "go-to"])
    expect(code).not.toContain(other);
  expect(readFileSync(join(game, "node_modules/@sortie/runtime/dist/LICENSE"), "utf8")).toContain("MIT");
});

test("a game that ships only programs imports under 24 kB, with no compiler", async () => {
  const { gzipped, code } = await shipped(game, "@sortie/runtime/programs");
  expect(gzipped).toBeLessThan(24_000);
  expect(code).toContain("sortie.programs");
  expect(code).not.toContain("reactive-selector");
});
