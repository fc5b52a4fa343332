import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { printedUrl } from "../host/printed-url.ts";
import { scratch } from "../host/scratch.ts";

test("the packed package works outside the checkout, with no other package", { timeout: 600_000 }, async () => {
  const cwd = scratch({ "package.json": { private: true } });
  const env = { ...process.env, SORTIE_CONFIG_DIR: join(cwd, "config") };
  const shell = (command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
  shell(`npm pack "${process.cwd()}"`);
  shell(`npm install --offline --no-audit --no-fund ./${readdirSync(cwd).find((name) => name.endsWith(".tgz"))}`);
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["sortie"]);

  const sortie = join("node_modules", ".bin", "sortie");
  shell(`${sortie} new game --sample drone`);
  expect(JSON.parse(shell(`${sortie} run game --seconds 1 --json`)).ticks).toBe(60);

  const server = spawn(process.execPath, ["node_modules/sortie/dist/cli.js", "open", "game", "--no-window"], {
    cwd,
    env,
  });
  onTestFinished(() => server.kill() && once(server, "exit"));
  const url = await printedUrl(server);
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url));
  expect([script.status, script.headers.get("content-type")]).toEqual([200, "text/javascript; charset=utf-8"]);
  await script.arrayBuffer();
});
