import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../host/loopback/server.ts";
import { loopbackHost } from "../../renderer/model/host/loopback.ts";
import { PROJECT, scratch } from "./scratch.ts";

async function serve(port = 0) {
  const folder = scratch({ "renderer/index.html": "page", "private.txt": "mine" });
  const server = await startServer(
    { rendererFolder: join(folder, "renderer"), samplesFolder: folder, configFolder: folder },
    port,
  );
  onTestFinished(server.close);
  const url = new URL(server.url);
  // Unlike fetch, this sends the path and the headers as they are given.
  const ask = (path, { body = undefined, ...options } = {}) =>
    new Promise((resolve, reject) => {
      const sent = request({ host: url.hostname, port: url.port, path, ...options }, (answer) =>
        resolve(answer.resume()),
      );
      sent.on("error", reject).end(body);
    });
  return { ...server, base: url.pathname, port: Number(url.port), ask };
}

test("the printed address serves the editor under a policy with no eval", async () => {
  const { url, base, ask } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const { statusCode, headers } = await ask(`${base}?a=1`);
  expect(statusCode).toBe(200);
  expect(headers["content-security-policy"]).toContain("script-src 'self';");
  expect((await ask(base.slice(0, -1))).headers.location).toBe(base);
});

test("a missing or wrong token, a foreign Host and a foreign Origin are refused", async () => {
  const { base, port, ask } = await serve();
  const call = { method: "POST", body: "{}" };
  const otherRun = (await serve()).base;
  const answers = await Promise.all([
    ask(`${base}api/settings`, call),
    ask("/"),
    ask("/api/settings", call),
    ask(`${otherRun}api/settings`, call),
    ask(base, { headers: { host: `sortie.test:${port}` } }),
    ask(`${base}api/settings`, { ...call, headers: { origin: "https://sortie.test" } }),
    ask(`${base}api/settings`, { ...call, headers: { origin: "null" } }),
  ]);
  expect(answers.map((answer) => answer.statusCode)).toEqual([200, 403, 403, 403, 403, 403, 403]);
});

test("nothing outside the renderer is served, and a bad request does no harm", async () => {
  const { base, ask } = await serve();
  for (const path of ["../private.txt", "..%2Fprivate.txt", "%00", "%", "api/settings"]) {
    expect((await ask(base + path)).statusCode, path).toBe(404);
  }
  expect((await ask(`${base}api/constructor`, { method: "POST", body: "{}" })).statusCode).toBe(404);
  expect((await ask(`${base}api/settings`, { method: "POST", body: "{" })).statusCode).toBe(400);
  expect((await ask(base)).statusCode).toBe(200);
});

test("each tab saves into the project that it shows, which must be one that was opened", async () => {
  const { url, session } = await serve();
  const [first, second, unopened] = [1, 2, 3].map(() => scratch({ "sortie.json": PROJECT }));
  const tab = loopbackHost(url);
  await tab.openProject(first);
  await loopbackHost(url).openProject(second);
  const edits = [{ path: "a.level.json", text: "", base: null }];
  await tab.saveFiles({ folder: first, edits });
  await session.call("saveFiles", { folder: unopened, edits });
  expect([first, second, unopened].map((folder) => existsSync(join(folder, "a.level.json")))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a taken port and a stopped server are explained", async () => {
  const { url, port, close } = await serve();
  await expect(serve(port)).rejects.toThrow(`Port ${port} is in use`);
  await close();
  expect((await loopbackHost(url).settings()).message).toContain("Sortie has stopped");
});
