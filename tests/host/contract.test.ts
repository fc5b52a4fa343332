import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readStoredFile } from "../../host/contract.ts";
import { startServer } from "../../host/loopback/server.ts";
import { installationAt } from "../../host/session/installation.ts";
import { loopbackHost } from "../../renderer/model/host/loopback.ts";
import { launch } from "../electron/launch.ts";
import { link, newGame } from "../link/linked.ts";
import { TILESET, tmx } from "./importers/maps.ts";
import { PROJECT, read, scratch, useBuild, writeFiles } from "./scratch.ts";

const build = useBuild();
const SAMPLES = {
  "samples/moth/sortie.json": { ...PROJECT, name: "Moth", note: "Circles a lamp." },
  "samples/moth/scenarios/night.scenario.json": "{}",
  "samples/moth/lamp.png": Buffer.from([0xff, 0, 1]),
  "samples/game/main.js": "",
};

/** Node 20 has no EventSource. */
let listening: Promise<unknown> | undefined;
class EventSourceStandIn {
  constructor(url) {
    listening = new Promise((resolve) => {
      const request = get(url, (response) => {
        response.on("data", (chunk) => this.onmessage({ data: String(chunk).replace("data: ", "") }));
        resolve(response);
      });
      this.close = () => request.destroy();
    });
  }
}

const TRANSPORTS = {
  async loopback() {
    vi.stubGlobal("EventSource", EventSourceStandIn);
    const folder = scratch(SAMPLES);
    const server = await startServer({ ...installationAt(folder), configFolder: join(folder, "config") }, 0);
    onTestFinished(server.close);
    return loopbackHost(server.url);
  },
  ipc: async () => (await launch(build, { files: SAMPLES }).openPage()).host,
};

const refusal = (text) => ({ ok: false, message: expect.stringContaining(text) });
const write = (folder, path, text = "new", base = null) => ({ folder, edits: [{ path, text, base }] });

describe.each(Object.entries(TRANSPORTS))("over %s", (transport, connect) => {
  async function opened(files = {}) {
    const outside = scratch();
    const folder = join(outside, "project");
    writeFiles(folder, { "sortie.json": PROJECT, ...files });
    const host = await connect();
    const { value } = await host.openProject(folder);
    return { host, folder, outside, files: value.files };
  }

  test("nothing is open at first, and nothing can be saved", async () => {
    const host = await connect();
    expect(await host.currentProject()).toEqual({ ok: true, value: null });
    expect(await host.saveFiles(write(scratch(), "a.level.json"))).toEqual(refusal("not open"));
  });

  test("a project is its own files, in any folder", async () => {
    const { files } = await opened({
      "deep/er/敵.behaviour.json": "text",
      "notes.json": "",
      ".git/a.level.json": "",
      "node_modules/a.level.json": "",
      "inner/sortie.json": PROJECT,
      "inner/a.level.json": "",
    });
    expect(files.map((file) => file.path)).toEqual(["deep/er/敵.behaviour.json", "sortie.json"]);
  });

  test("an import is planned and not written, and only the desktop app looks beside the file", async () => {
    const { host, folder, outside } = await opened();
    writeFiles(outside, { "sets/rock.tsx": TILESET });
    const files = [{ name: "cave.tmx", base64: btoa(tmx()), location: join(outside, "cave.tmx") }];
    expect((await host.planImport({ files, folder, project: [] })).value).toMatchObject({
      write: [{ path: "levels/cave.level.json" }],
      missing: transport === "ipc" ? [] : ["sets/rock.tsx"],
    });
    expect(readdirSync(folder)).toEqual(["sortie.json"]);
  });

  test("a folder that is no project leaves the open one open", async () => {
    const { host, folder, outside } = await opened();
    expect(await host.openProject(outside)).toEqual(refusal("holds no sortie.json"));
    expect((await host.currentProject()).value.folder).toBe(folder);
  });

  test("saving writes and removes, and leaves no temporary file", async () => {
    const { host, folder } = await opened({ "levels/old.level.json": "old" });
    const outcome = await host.saveFiles({
      folder,
      edits: [
        { path: "levels/new.level.json", text: "敵", base: null },
        { path: "levels/old.level.json", text: null, base: "old" },
      ],
    });
    expect(outcome).toEqual({ ok: true, value: "saved" });
    expect(readdirSync(join(folder, "levels"))).toEqual(["new.level.json"]);
    expect(read(folder, "levels/new.level.json")).toBe("敵");
  });

  test("only project files inside the project can be written or removed", async () => {
    const { host, folder, outside } = await opened();
    writeFiles(outside, { "a.level.json": "mine" });
    symlinkSync(outside, join(folder, "out"), "junction");
    const paths = [
      "../a.level.json",
      "..\\a.level.json",
      join(outside, "a.level.json"),
      "out/a.level.json",
      "out/new/b.level.json",
      "run.sh",
      ".git/a.level.json",
    ];
    for (const path of paths) {
      expect(await host.saveFiles(write(folder, path)), path).toEqual(refusal("Could not save"));
      expect(await host.saveFiles(write(folder, path, null, "mine")), path).toEqual(refusal("Could not delete"));
    }
    expect([readdirSync(outside), read(outside, "a.level.json")]).toEqual([["a.level.json", "project"], "mine"]);
  });

  test.skipIf(process.platform === "win32")("a link that leads outside is neither read nor written", async () => {
    const { host, folder, outside } = await opened();
    writeFiles(outside, { "private.txt": "mine" });
    symlinkSync(join(outside, "private.txt"), join(folder, "a.level.json"));
    symlinkSync(join(outside, "absent.txt"), join(folder, "b.level.json"));
    const [link] = (await host.currentProject()).value.files;
    expect(link).toMatchObject({ text: "", problem: { message: expect.stringContaining("leads outside") } });
    expect(await host.saveFiles(write(folder, "a.level.json"))).toEqual(refusal("leads outside"));
    await host.saveFiles(write(folder, "b.level.json", "new", ""));
    expect([readdirSync(outside), read(outside, "private.txt")]).toEqual([["private.txt", "project"], "mine"]);
  });

  test("a failed save says why, and removes nothing", async () => {
    const { host, folder } = await opened({ levels: "a file", "a.level.json": "old" });
    const outcome = await host.saveFiles({
      folder,
      edits: [
        { path: "levels/a.level.json", text: "new", base: null },
        { path: "a.level.json", text: null, base: "old" },
      ],
    });
    expect(outcome).toEqual(refusal("Could not save levels/a.level.json: "));
    expect(outcome.message).not.toMatch(/\bE[A-Z]{4,}/);
    expect(read(folder, "a.level.json")).toBe("old");
  });

  test("a read-only file is not replaced", async () => {
    const { host, folder } = await opened({ "a.level.json": "old" });
    chmodSync(join(folder, "a.level.json"), 0o444);
    expect(await host.saveFiles(write(folder, "a.level.json", "new", "old"))).toEqual(refusal("read-only"));
  });

  test("a file in another encoding is broken until its characters are typed again", async () => {
    const bytes = Buffer.from('{ "format": "sortie.formation", "version": 1,\n  "name": "Café" }', "latin1");
    const { host, folder, files } = await opened({ "a.formation.json": bytes });
    expect(readStoredFile(files[0])).toMatchObject({ document: undefined, problems: [{ line: 2, column: 15 }] });
    expect(await host.saveFiles(write(folder, "a.formation.json", `${files[0].text}\n`, files[0].text))).toEqual(
      refusal("line 2"),
    );
    expect(readFileSync(join(folder, "a.formation.json"))).toEqual(bytes);
    await host.saveFiles(write(folder, "a.formation.json", files[0].text.replace("\uFFFD", "é"), files[0].text));
    expect(read(folder, "a.formation.json")).toContain("Café");
  });

  test.each([
    ["changed", { path: "a.level.json", text: "mine", base: "old" }],
    ["changed, and is to be deleted", { path: "a.level.json", text: null, base: "old" }],
    ["made", { path: "a.level.json", text: "mine", base: null }],
    ["deleted", { path: "gone.level.json", text: "mine", base: "old" }],
  ])("no part of a save is made if one of its files was %s meanwhile", async (_name, edit) => {
    const { host, folder } = await opened({ "a.level.json": "theirs" });
    const edits = [{ path: "b.level.json", text: "mine", base: null }, edit];
    expect(await host.saveFiles({ folder, edits })).toEqual({ ok: true, value: "stale" });
    expect([readdirSync(folder), read(folder, "a.level.json")]).toEqual([["a.level.json", "sortie.json"], "theirs"]);
  });

  test("a change is noticed in a project opened through a link, and in a browser after another was opened", async () => {
    const { host, folder, outside } = await opened({ "a.level.json": "" });
    await host.closeProject();
    const linked = join(outside, "link");
    symlinkSync(scratch({ "sortie.json": PROJECT }), linked, "junction");
    await host.openProject(linked);
    if (transport === "loopback") await host.openProject(folder);
    let seen = [];
    onTestFinished(host.onFilesChanged(async () => (seen = (await host.readFiles(linked)).value.files)));
    await listening;
    writeFiles(linked, { "b.level.json": "theirs", "b.level.json.123": "temporary" });
    await expect.poll(() => seen, { timeout: 20_000 }).toMatchObject([{ text: "theirs" }, { path: "sortie.json" }]);
  });

  test("a version that is given up is kept outside the project", async () => {
    const { host, folder } = await opened();
    const { value } = await host.keepCopy({ folder, path: "levels/a.level.json", text: "lost" });
    expect([read(value), readdirSync(folder)]).toEqual(["lost", ["sortie.json"]]);
  });

  test("a sample opens as the user's own copy, which is then a recent project", async () => {
    const host = await connect();
    const place = scratch();
    const moth = { id: "moth", name: "Moth", description: "Circles a lamp.", scenarios: 1 };
    expect((await host.samples()).value).toEqual([moth]);
    const folder = (await host.suggestFolder({ name: "Moth", place })).value;
    expect((await host.createProject({ folder, sample: "moth" })).value.folder).toBe(join(place, "Moth"));
    expect(readFileSync(join(folder, "lamp.png"))).toEqual(SAMPLES["samples/moth/lamp.png"]);
    expect((await host.suggestFolder({ name: "Moth", place })).value).toBe(join(place, "Moth 2"));
    expect((await host.recentProjects()).value).toMatchObject([{ folder, name: "Moth" }]);
    await host.forgetProject(folder);
    expect((await host.recentProjects()).value).toEqual([]);
    expect(await host.createProject({ folder: join(place, "x"), sample: "../config" })).toEqual(refusal("no sample"));
    expect(existsSync(join(place, "x"))).toBe(false);
  });

  test("a listing has folders only, and marks projects", async () => {
    const { host, folder, outside } = await opened();
    writeFiles(outside, { "art/a.png": "", "file.txt": "", ".hidden/a": "" });
    expect((await host.listFolder(outside)).value.folders).toEqual([
      { name: "art", folder: join(outside, "art"), isProject: false },
      { name: "project", folder, isProject: true },
    ]);
  });

  test("settings saved at once are all kept", async () => {
    const host = await connect();
    await Promise.all([
      host.saveSetting({ key: "theme", value: "light" }),
      host.saveSetting({ key: "layout", value: [1] }),
    ]);
    expect((await host.settings()).value).toEqual({ theme: "light", layout: [1] });
  });

  test("a game is reached only while the host listens, with a token that stays the same", async () => {
    const host = await connect();
    expect(await host.askGame({ orders: [] })).toEqual(refusal("not listening"));
    const { address, token } = (await host.listenForGame(0)).value;
    const game = link(newGame().runtime, address, token);
    const { connection } = await vi.waitUntil(async () => {
      const { value } = await host.askGame({ orders: [] });
      return value.state === "new" && value;
    });
    const { value } = await host.askGame({ connection, orders: [{ type: "pause" }] });
    expect([value.report.agentCount, game.paused]).toEqual([2, true]);
    expect(await host.askGame({ connection, orders: [{ type: "fly" }] })).toEqual(refusal("malformed"));
    await host.stopListeningForGame();
    await vi.waitUntil(() => !game.attached);
    expect((await host.listenForGame(0)).value.token).toBe(token);
    await host.stopListeningForGame();
  });

  test("a malformed request is refused", async () => {
    const { host } = await opened();
    expect(await host.saveFiles({ edits: [{ path: 1 }] })).toEqual(refusal("malformed"));
  });
});
