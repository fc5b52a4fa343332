// The package, with the guide's scripts, on the stand-in. The checks themselves are in Game/.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { read } from "../../host/scratch.ts";
import { newEditor, TOKEN } from "../../link/linked.ts";
import { opened } from "../../recorder/flown.ts";
import { hosts } from "../csharp/hosts.ts";
import { PortRunner } from "../runner.ts";
import { run } from "../tools.ts";
import { buildProject } from "./project.ts";

const checks = ["Lifecycle", "Moving", "Editing"].flatMap((file) =>
  Array.from(read(`tests/engines/unity/Game/${file}.cs`).matchAll(/public static void (\w+)/g), ([, name]) => name),
);

describe.runIf(hosts.length > 0)("in an empty Unity project", () => {
  let folder: string;
  let game: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "sortie-unity-"));
    game = await buildProject(folder);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  describe.each(hosts)("on %s", (host) => {
    let faults: Record<string, string>;
    beforeAll(() => {
      faults = JSON.parse(run(host, [game], { cwd: folder, env: { ...process.env, SORTIE_TOKEN: "" } }));
    });

    test.each(checks)("%s", (name) => expect(faults[name]).toBe(""));

    test("the guide's recording replays as it was played", () => {
      const newest = readdirSync(folder)
        .filter((name) => name.endsWith(".sortie-flight"))
        .sort()
        .at(-1);
      const bytes = readFileSync(join(folder, newest));
      expect(opened(bytes).departures.first).toEqual([]);
      expect(bytes.includes("thief")).toBe(true);
    });
  });

  test("the editor attaches, and holds the game's time while it is paused", async () => {
    const editor = await newEditor(0, new Map());
    const player = new PortRunner({ tools: [], runner: () => [hosts[0], game, folder, editor.address, TOKEN] });
    onTestFinished(() => player.close());
    async function ask(...orders) {
      const asked = editor.ask(...orders);
      while (!(await Promise.race([asked, setTimeout(5)]))) expect(await player.play({})).toMatchObject({ errors: "" });
      return asked;
    }
    expect((await ask()).agents).toHaveLength(1);
    await ask({ type: "pause" });
    const held = await player.play({});
    expect(held.timeScale).toBe(0);
    expect(await player.play({})).toEqual(held);
    await ask({ type: "play" });
    const resumed = await player.play({});
    expect(resumed.timeScale).toBe(0.5);
    expect(resumed.clock).toBeGreaterThan(held.clock);
  });
});
