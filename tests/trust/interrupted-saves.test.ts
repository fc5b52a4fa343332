import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { exportFromDisk } from "../../host/export/export-project.ts";
import { readProjectFolder } from "../../host/files/read-folder.ts";
import { saveFiles } from "../../host/files/save.ts";
import { hashOf } from "../../host/files/staging.ts";
import { bundleProgram } from "../../scripts/bundle.mjs";
import { PROJECT, read, scratch } from "../host/scratch.ts";
import { version } from "./versions.ts";

const KILLS = 200;
const SIDE_BY_SIDE = 4;

const filesIn = (folder) =>
  Object.fromEntries(
    ["agents", "behaviours"].flatMap((inner) =>
      readdirSync(join(folder, inner)).map((name) => [`${inner}/${name}`, read(folder, inner, name)]),
    ),
  );
const numberIn = (text) => JSON.parse(text).number ?? Number(JSON.parse(text).behaviour.slice(1));

test(`killed ${KILLS} times while saving, each file is whole, and the next opening settles on one version`, async ({
  signal,
}) => {
  const program = scratch();
  await bundleProgram("tests/trust/saver.ts", program, "saver.mjs");
  let caughtHalfWay = 0;
  async function killAgainAndAgain() {
    const folder = scratch({ "sortie.json": PROJECT, ...version(0) });
    for (let kill = 0, from = 0; kill < KILLS / SIDE_BY_SIDE; kill++) {
      const saver = fork(join(program, "saver.mjs"), { execArgv: [], signal });
      saver.send({ folder, from });
      await once(saver, "message");
      // Every other kill waits for the renames to begin, which take only a small part of a save.
      if (kill % 2) await sleep(kill % 25);
      else
        while (!existsSync(join(folder, `behaviours/v${from + 1}.behaviour.json`)) && saver.exitCode === null)
          await sleep(0);
      saver.kill("SIGKILL");
      expect(await once(saver, "exit")).toEqual([null, "SIGKILL"]);

      const left = Object.entries(filesIn(folder));
      for (const [path, text] of left) expect(text).toBe(version(numberIn(text))[path]);
      if (new Set(left.map(([, text]) => numberIn(text))).size > 1) caughtHalfWay++;

      await readProjectFolder(folder);
      const settled = numberIn(read(folder, "agents/a1.agent.json"));
      expect(settled).toBeGreaterThanOrEqual(from);
      expect(filesIn(folder)).toEqual(version(settled));
      expect(readdirSync(folder).toSorted()).toEqual(["agents", "behaviours", "sortie.json"]);
      from = settled;
    }
  }
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, killAgainAndAgain));
  expect(caughtHalfWay).toBeGreaterThan(0);
}, 240_000);

/** No process has this number. */
const STAGE = ".sortie-saving-2147483646-left";
const staged = (steps, ...texts) => ({
  "sortie.json": PROJECT,
  [`${STAGE}/steps.json`]: steps,
  ...Object.fromEntries(texts.map((text, at) => [`${STAGE}/${at}`, text])),
});

test("a file that was edited after the crash is kept, with the unsaved version beside it", async () => {
  const was = hashOf(Buffer.from("old"));
  const steps = [
    { path: "a.level.json", removes: false, was },
    { path: "b.level.json", removes: true, was },
  ];
  const folder = scratch({ ...staged(steps, "saved"), "a.level.json": "edited", "b.level.json": "edited" });
  await readProjectFolder(folder);
  expect(["a.level.json", "a.level.json.unsaved", "b.level.json"].map((path) => read(folder, path))).toEqual([
    "edited",
    "saved",
    "edited",
  ]);
});

test("a save that fails after its first file leaves all as it was", async () => {
  const folder = scratch({ "a.level.json": "old", levels: "a file" });
  const write = ["a.level.json", "new/b.level.json", "new/b.level.json/c.level.json"].map((path) => ({
    path,
    text: "new",
    base: path === "a.level.json" ? "old" : null,
  }));
  await expect(saveFiles(folder, write)).rejects.toThrow("Could not save new/b.level.json/c.level.json");
  expect([readdirSync(folder).toSorted(), read(folder, "a.level.json")]).toEqual([["a.level.json", "levels"], "old"]);
});

test.each(["../a.level.json", "out/a.level.json", "run.sh"])(
  "someone else's unfinished save cannot write %s",
  async (path) => {
    const outside = scratch(
      Object.fromEntries(
        Object.entries(staged([{ path, removes: false }], "mine")).map(([inner, text]) => [`project/${inner}`, text]),
      ),
    );
    symlinkSync(outside, join(outside, "project/out"), "junction");
    await expect(readProjectFolder(join(outside, "project"))).rejects.toThrow("Could not finish the interrupted save");
    expect([readdirSync(outside), existsSync(join(outside, "project/run.sh"))]).toEqual([["project"], false]);
  },
);

test("a link in someone else's project cannot take its export outside", async () => {
  const [outside, folder] = [scratch(), scratch({ "sortie.json": PROJECT })];
  symlinkSync(outside, join(folder, "export"), "junction");
  await expect(exportFromDisk(folder, join(folder, "export"))).rejects.toThrow("leads outside the project");
  expect(readdirSync(outside)).toEqual([]);
});
