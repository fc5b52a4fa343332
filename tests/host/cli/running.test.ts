import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { behaviour, read, scratch, writeFiles } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const GUARD = behaviour({
  id: "root",
  type: "machine",
  states: [
    { id: "idle", name: 'Wait, "quietly"', transitions: [{ id: "alarm", on: "hit", to: "alert" }] },
    { id: "alert" },
  ],
});

describe("trace", () => {
  const TRACE = ["trace", "a.json", "--script", "script.json"];

  test("prints a line a tick, and finds a subtree beside the file", () => {
    const folder = scratch({
      "a.json": behaviour({ id: "call", type: "subtree", params: { behaviour: "guard" } }),
      "guard.behaviour.json": GUARD,
      "script.json": { ticks: 3, dt: 0.1, steps: [{ tick: 2, send: ["hit"] }] },
    });
    const lines = sortie(folder, ...TRACE)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines.map(({ tick, states }) => `${tick} ${states}`)).toEqual([
      expect.stringMatching(/^0 .*idle$/),
      expect.stringMatching(/^1 .*idle$/),
      expect.stringMatching(/^2 .*alert$/),
    ]);
  });

  test("a fault in the script has its place", () => {
    const result = sortie(scratch({ "a.json": GUARD, "script.json": '{\n "ticks": "4" }' }), ...TRACE);
    expect([result.status, result.json().problems]).toMatchObject([1, [{ file: "script.json", line: 2, column: 11 }]]);
  });

  test("so has a variable that cannot be set", () => {
    const script = '{ "ticks": 1, "steps": [\n{ "tick": 0, "set": { "absent": 1 } }] }';
    const { problems } = sortie(scratch({ "a.json": GUARD, "script.json": script }), ...TRACE).json();
    expect(problems).toMatchObject([{ file: "script.json", line: 2, column: 33 }]);
  });

  test("ends quietly when its reader does", async () => {
    const cwd = scratch({ "a.json": GUARD, "script.json": { ticks: 1e9 } });
    const child = spawn(process.execPath, [sortie.file, ...TRACE], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    const [[status], errors] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
    expect([status, errors.join("")]).toEqual([0, ""]);
  });
});

describe("run", () => {
  function project(...options) {
    const folder = scratch();
    sortie(folder, "new", ".", ...options);
    return folder;
  }

  test("an empty project runs for its scenario's length", () => {
    const summary = sortie(project(), "run", ".", "--json").json();
    expect(summary).toMatchObject({ seed: 1, ticks: 3600, agents: [{ id: "enemy" }, { id: "player" }] });
  });

  test("the same seed gives the same run, and another seed another", () => {
    const folder = project("--sample", "drone");
    const run = (seed) => sortie(folder, "run", ".", "--seconds", "20", "--seed", seed, "--json").json();
    const places = ({ agents }) => agents.map(({ x, y }) => [x, y]);
    const first = run("7");
    expect(run("7")).toEqual(first);
    expect(places(run("8"))).not.toEqual(places(first));
  });

  test("--positions writes CSV, from the starts of --level", () => {
    const folder = project();
    const level = JSON.parse(read(folder, "levels/cave.level.json"));
    level.objects.find((object) => object.team === "enemy").at = [5, 6];
    writeFiles(folder, { "behaviours/enemy.behaviour.json": GUARD, "levels/other.level.json": level });
    sortie(folder, "run", ".", "--level", "other", "--seconds", "0.05", "--positions", "out/a.csv");
    const rows = read(folder, "out/a.csv").trim().split("\n");
    expect([rows[0], rows.length]).toEqual(["tick,agent,x,y,heading,speed,state", 1 + 4 * 2]);
    expect(rows.at(-2)).toMatch(/^3,enemy,5,6,-?180,0,"Wait, ""quietly"""$/);
  });

  test("an error in the project, or an unknown name, stops it", () => {
    const folder = project();
    expect(sortie(folder, "run", ".", "--scenario", "x")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("It has: main"),
    });
    writeFiles(folder, { "behaviours/enemy.behaviour.json": behaviour({ id: "a", type: "no-such-node" }) });
    const result = sortie(folder, "run", ".", "--json");
    expect([result.status, Object.keys(result.json())]).toEqual([1, ["problems"]]);
    expect(result.json().problems[0].file).toBe("behaviours/enemy.behaviour.json");
  });
});
