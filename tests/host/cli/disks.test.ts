import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { behaviour, PROJECT, read, scratch, writeFiles } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const waiting = (note = "") => behaviour({ id: "root", type: "wait", params: { seconds: 1 } }, { note });
const agent = (name) => ({ format: "sortie.agent", version: 1, body: "drone", behaviour: name });
const project = (files) => scratch({ "sortie.json": PROJECT, ...files });
const messages = (folder) =>
  sortie(folder, "check", ".", "--json")
    .json()
    .problems.map(({ severity, file, message }) => `${severity} ${file}: ${message}`);

describe.skipIf(process.platform === "win32")("on a disk that takes only the first part of a file", () => {
  const cramped = (cwd, ...args) =>
    spawnSync("sh", ["-c", 'ulimit -f 2 && exec "$@"', "sh", process.execPath, sortie.file, ...args], {
      cwd,
      encoding: "utf8",
    });
  const long = JSON.stringify(waiting("x".repeat(5000)));

  test("format fails, and leaves the file whole", () => {
    const folder = project({ "a.behaviour.json": long });
    expect(cramped(folder, "format", ".")).toMatchObject({ status: 1, stdout: expect.stringContaining("a.behaviour") });
    expect([read(folder, "a.behaviour.json"), readdirSync(folder)]).toEqual([
      long,
      ["a.behaviour.json", "sortie.json"],
    ]);
  });

  test.each(["--positions", "--record"])("run %s fails, and leaves the last file whole", (flag) => {
    const folder = scratch({ "last.out": "last" });
    sortie(folder, "new", "game");
    expect(cramped(folder, "run", "game", "--seconds", "2", flag, "last.out").status).toBe(1);
    expect([read(folder, "last.out"), readdirSync(folder)]).toEqual(["last", ["game", "last.out"]]);
  });

  test("export fails, and leaves the last good export", () => {
    const folder = project({ "a.behaviour.json": long });
    sortie(folder, "export", ".", "--out", "out");
    const exported = () => [
      read(folder, "out/bundle.json"),
      read(folder, "out/bindings.ts"),
      readdirSync(join(folder, "out")),
    ];
    const before = exported();
    writeFiles(folder, Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`b${at}.behaviour.json`, waiting()])));
    expect(cramped(folder, "export", ".", "--out", "out")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Could not export"),
    });
    expect(exported()).toEqual(before);
  });
});

test.skipIf(process.platform === "win32")("a folder that cannot be read blocks the export", () => {
  const folder = project({ "locked/a.behaviour.json": waiting() });
  for (const open of [folder, dirname(sortie.file)]) chmodSync(open, 0o777);
  chmodSync(join(folder, "locked"), 0);
  onTestFinished(() => chmodSync(join(folder, "locked"), 0o755));
  // An administrator can read anything.
  const uid = process.getuid() === 0 ? 65_534 : undefined;
  const result = spawnSync(process.execPath, [sortie.file, "export", ".", "--out", "out"], {
    cwd: folder,
    encoding: "utf8",
    uid,
  });
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("locked:1:1: error: Could not read this folder"),
  });
  expect(existsSync(join(folder, "out"))).toBe(false);
});

test("what an interrupted save left beside a file is named", () => {
  expect(messages(project({ "a.level.json.unsaved": "" }))).toEqual([
    expect.stringMatching(/^warning a.level.*interrupted/),
  ]);
});

test("a linked folder is named, and not followed", () => {
  const folder = project({});
  symlinkSync(scratch({ "outside.behaviour.json": waiting() }), join(folder, "shared"), "junction");
  expect(sortie(folder, "export", ".", "--out", "out")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("shared:1:1: warning: This is a link"),
  });
  expect(read(folder, "out/bundle.json")).not.toContain("outside");
});

test.runIf(process.platform === "linux")("names that another system would refuse or confuse are warnings", () => {
  const names = ["Enemy", "enemy", "aux", "a:b", "dot./c", "Boss/d", "boss/e", "auxiliary", "back\\slash"];
  expect(messages(project(Object.fromEntries(names.map((name) => [`${name}.behaviour.json`, waiting()]))))).toEqual(
    [
      /^warning back.*left out/,
      /^warning a:b.*it has ":"/,
      /^warning aux\..*device/,
      /^warning boss.*boss and Boss would be one/,
      /^warning dot.*ends with a dot/,
      /^warning enemy.*Enemy.behaviour.json would be one/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
  ["NFD", "NFD"],
])("a file named café in %s is found by that name in %s", (stored, named) => {
  const folder = project({
    [`${"café".normalize(stored)}.behaviour.json`]: waiting(),
    "a.agent.json": agent("café".normalize(named)),
  });
  expect(sortie(folder, "export", ".", "--out", "out")).toMatchObject({ status: 0, stderr: "" });
  expect(read(folder, "out/bundle.json")).toBe(read(folder, "out/bundle.json").normalize());
});
