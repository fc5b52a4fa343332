import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { behaviour, PROJECT, read, scratch } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const WAIT = behaviour({ id: "a", type: "wait", params: { seconds: 2 } });
const calling = (name) => behaviour({ id: "call", type: "subtree", params: { behaviour: name } });
const MALFORMED = '{\n  "format": "sortie.behaviour"\n  "version": 1\n}';
const filesWithProblems = (result) => result.json().problems.map((problem) => problem.file);

test("wrong usage exits with 2, and help with 0", () => {
  const folder = scratch();
  const misuses = [
    [],
    ["fly"],
    ["check"],
    ["check", ".", "--fast"],
    ["trace", "a"],
    ["run", ".", "--seed", "x"],
    ["run", ".", "--seconds", "-1"],
    ["open", "--port", "70000"],
    ["new", "a", "--sample", "nothing"],
  ];
  for (const args of misuses) expect(sortie(folder, ...args).status, args.join(" ")).toBe(2);
  expect(sortie(folder, "--help").status).toBe(0);
});

test.each(["check", "format", "nodes", "run"])("%s reports a missing path as a problem", (command) => {
  const result = sortie(scratch(), command, "absent", "--json");
  expect([result.status, filesWithProblems(result)]).toEqual([1, ["absent"]]);
});

describe("new", () => {
  test("makes a canonical project with no errors, beside files that are there", () => {
    const folder = scratch({ "README.md": "mine" });
    for (const args of [
      ["new", "."],
      ["check", "."],
      ["format", ".", "--check"],
    ])
      expect(sortie(folder, ...args).status).toBe(0);
    expect(read(folder, "README.md")).toBe("mine");
  });

  test.each(["sortie.json", "levels/cave.level.json"])("writes nothing where there is a %s", (path) => {
    const folder = scratch({ [path]: "mine" });
    expect(sortie(folder, "new", ".").status).toBe(1);
    expect([readdirSync(folder).length, read(folder, path)]).toEqual([1, "mine"]);
  });
});

describe("check", () => {
  test("gives file, line, column and cause", () => {
    const folder = scratch({ "game/sortie.json": PROJECT, "game/ai/a.behaviour.json": MALFORMED });
    const message = "A comma is missing before this.";
    const result = sortie(folder, "check", "game", "--json");
    expect(result.status).toBe(1);
    expect(result.json()).toEqual({
      problems: [{ severity: "error", file: "ai/a.behaviour.json", line: 3, column: 3, message }],
    });
    expect(sortie(folder, "check", "game").stdout).toContain(
      `${join("game/ai/a.behaviour.json")}:3:3: error: ${message}`,
    );
  });

  test("a warning stops nothing", () => {
    const folder = scratch({
      "a.json": behaviour({ id: "m", type: "machine", states: [{ id: "a" }, { id: "lost" }] }),
    });
    const result = sortie(folder, "check", "a.json", "--json");
    expect([result.status, result.json().problems]).toMatchObject([0, [{ severity: "warning" }]]);
  });

  test.each([{ "sortie.json": PROJECT }, {}])(
    "one file answers for itself and its subtrees only, beside %j",
    (project) => {
      const folder = scratch({
        ...project,
        "good.behaviour.json": calling("leaf"),
        "leaf.behaviour.json": WAIT,
        "dangling.behaviour.json": calling("absent"),
        "caller.behaviour.json": calling("broken"),
        "broken.behaviour.json": MALFORMED,
        "good.copy.txt": calling("leaf"),
      });
      const check = (file) => filesWithProblems(sortie(folder, "check", file, "--json"));
      expect(check("good.behaviour.json")).toEqual([]);
      expect(check("good.copy.txt")).toEqual([]);
      expect(check("dangling.behaviour.json")).toEqual(["dangling.behaviour.json"]);
      expect(check("caller.behaviour.json")).toContain("broken.behaviour.json");
    },
  );

  test("a scenario's references are checked only inside a project", () => {
    const scenario = { "a.scenario.json": { format: "sortie.scenario", version: 1, level: "absent" } };
    expect(sortie(scratch(scenario), "check", "a.scenario.json").status).toBe(0);
    expect(sortie(scratch({ ...scenario, "sortie.json": PROJECT }), "check", "a.scenario.json").status).toBe(1);
  });
});

describe("format", () => {
  test("gives the same bytes whatever the encoding, and then leaves the file be", () => {
    const text = `\uFEFF${JSON.stringify(WAIT, null, "\t").replaceAll("\n", "\r\n")}`;
    const folder = scratch({
      "sortie.json": PROJECT,
      "a.behaviour.json": WAIT,
      "b.behaviour.json": Buffer.from(`\uFEFF${text}`, "utf16le"),
    });
    expect(sortie(folder, "format", ".", "--check").status).toBe(1);
    expect(read(folder, "a.behaviour.json")).toBe(JSON.stringify(WAIT, null, 2));
    expect(sortie(folder, "format", ".").status).toBe(0);
    expect(readFileSync(join(folder, "b.behaviour.json"))).toEqual(readFileSync(join(folder, "a.behaviour.json")));
    const { ino } = statSync(join(folder, "a.behaviour.json"));
    expect(sortie(folder, "format", ".", "--json").json()).toEqual({ changed: [], problems: [] });
    expect(statSync(join(folder, "a.behaviour.json")).ino).toBe(ino);
  });

  test.each([
    ["malformed", Buffer.from(MALFORMED)],
    ["invalid", Buffer.from(JSON.stringify(behaviour({ id: "a", type: "no-such-node" })))],
    ["newer", Buffer.from(JSON.stringify({ ...WAIT, version: 99 }))],
    ["Windows-1252", Buffer.from(JSON.stringify({ ...WAIT, name: "Café" }), "latin1")],
  ])("never rewrites a file that is %s", (_name, bytes) => {
    const folder = scratch({ "a.json": bytes });
    expect(sortie(folder, "format", "a.json").status).toBe(1);
    expect(readFileSync(join(folder, "a.json"))).toEqual(bytes);
  });

  test("drops comments only when told to", () => {
    const text = `// Why it waits.\n${JSON.stringify(WAIT)}`;
    const folder = scratch({ "a.json": text });
    expect(sortie(folder, "format", "a.json")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("--drop-comments"),
    });
    expect(read(folder, "a.json")).toBe(text);
    sortie(folder, "format", "a.json", "--drop-comments");
    expect(JSON.parse(read(folder, "a.json"))).toEqual(WAIT);
  });
});

test("nodes lists each type with its parameters", () => {
  const { nodes } = sortie(scratch(), "nodes", "--json").json();
  const wait = nodes.find((node) => node.type === "wait");
  expect(wait).toMatchObject({ category: expect.any(String), description: expect.any(String) });
  expect(wait.params).toContainEqual(expect.objectContaining({ name: "seconds", type: "number" }));
});
