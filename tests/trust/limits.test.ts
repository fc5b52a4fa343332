import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LINK_LIMITS } from "../../schemas/link.ts";
import { FILE_LIMITS, IMPORT_LIMITS, LIMITS } from "../../schemas/problems/limits.ts";
import { useSortie } from "../host/cli/cli.ts";
import { behaviour, read, scratch } from "../host/scratch.ts";
import { document } from "../schemas/problems.ts";

const sortie = useSortie();

/** Running out of the memory or the time ends the process by a signal, and so with no status. */
function capped(folder, ...args) {
  const options = { cwd: folder, encoding: "utf8", timeout: 45_000 } as const;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=400", sortie.file, ...args],
    options,
  );
  expect(stderr).not.toMatch(/^\s+at |call stack/m);
  expect(stdout.length + stderr.length).toBeLessThan(200_000);
  return { status, said: stdout + stderr };
}

const list = (length, item) => Array.from({ length }, (_, at) => item(at));
const MAIN = "main.behaviour.json";
const main = (root, more = {}) => ({ [MAIN]: JSON.stringify(behaviour({ id: "root", ...root }, more)) });
const calling = (id, name) => ({ id, type: "subtree", params: { behaviour: name } });
const level = (objects) => JSON.stringify(document("level", { bounds: { min: [0, 0], max: [50, 50] }, objects }));
const scenario = (fields) =>
  document("scenario", { level: "l", seconds: 0.2, agents: [{ id: "e", agentType: "e" }], ...fields });

const project = (files) =>
  scratch({
    "sortie.json": document("project"),
    "e.agent.json": document("agent", { body: "drone", behaviour: "main" }),
    "l.level.json": level([]),
    "s.scenario.json": scenario(),
    ...main({ type: "succeed" }),
    ...files,
  });

/** Files b0, b1, … that each run the next so many times. */
const chain = (length, times) => ({
  ...main(calling("root", "b0")),
  ...Object.fromEntries(
    list(length, (at) => {
      const children = at + 1 < length ? list(times, (call) => calling(`c${call}`, `b${at + 1}`)) : [];
      return [`b${at}.behaviour.json`, behaviour({ id: "root", type: "sequence", children })];
    }),
  ),
});

test.each([
  [
    "100,000 nested nodes",
    () => ({ [MAIN]: `{"root":${list(1e5, (at) => `{"id":"n${at}","children":[`).join("")}${"]}".repeat(1e5)}}` }),
    "nested over 400 deep",
  ],
  ["a list without end", () => ({ [MAIN]: `[${"{},".repeat(1e7)}0]` }), "past the 200000 items"],
  ["lists without end", () => ({ [MAIN]: `[${`[${"{},".repeat(1e5)}0],`.repeat(100)}0]` }), "past the 1000000 objects"],
  ["150,000 malformed nodes", () => main({ type: "sequence", children: list(150_000, () => 1) }), "over 200 errors"],
  [
    "unknown nodes",
    () => main({ type: "sequence", children: list(2e4, (at) => ({ id: `n${at}`, type: `x${at}` })) }),
    "over 200 errors",
  ],
  ["a name of 5 MB", () => main({ type: "x".repeat(5e6) }), "Unknown node type"],
  [
    "a long expression",
    () => main({ type: "condition", params: { when: `${"1+".repeat(1e6)}1` } }),
    "longer than 10000",
  ],
  ["subtrees that double 40 times", () => chain(40, 2), "has over 200000 nodes"],
  ["300 subtrees inside one another", () => chain(300, 1), "nested over 500 deep"],
  [
    "files that run each other",
    () => ({ ...main(calling("root", "b")), "b.behaviour.json": behaviour(calling("root", "main")) }),
    "Subtree recursion",
  ],
  [
    "too many agents",
    () => ({
      "s.scenario.json": scenario({ agents: list(2, (at) => ({ id: `e${at}`, agentType: "e", count: 1e4 })) }),
    }),
    "at most 10000 agents",
  ],
  ["a scenario without end", () => ({ "s.scenario.json": scenario({ seconds: 1e15 }) }), "at most 86400"],
  [
    "a vast chequerboard",
    () => ({
      "l.level.json": level([
        { id: "t", type: "tiles", at: [0, 0], rows: list(2000, (at) => (at % 2 ? "#." : ".#").repeat(1000)) },
      ]),
    }),
    "over 1000000 open sides",
  ],
])("%s: a located refusal", (_, files, cause) => {
  const { status, said } = capped(project(files()), "run", ".");
  expect(said).toMatch(new RegExp(`\\.json:\\d+:\\d+: error: .*${cause}`));
  expect(status).toBe(1);
});

test("a file that is too large is not read", () => {
  const folder = project({});
  truncateSync(join(folder, MAIN), 2 ** 29);
  expect(capped(folder, "check", ".")).toMatchObject({ status: 1, said: expect.stringContaining("over 64 MB") });
});

test("an XML entity bomb is refused", () => {
  const entities = list(30, (at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join("");
  const folder = scratch({
    "bomb.scxml": `<!DOCTYPE scxml [<!ENTITY e0 "ha">${entities}]><scxml><state id="&e30;"/></scxml>`,
  });
  expect(capped(folder, "import", "bomb.scxml", "--into", "out")).toMatchObject({
    status: 1,
    said: expect.stringMatching(/bomb.scxml:1:\d+: error: .*entit/i),
  });
});

const leadingTo = (at, to) => ({ id: `s${at}`, transitions: [{ id: `t${at}`, to: `s${to}` }] });

test("an endless eventless loop is reported, and the run ends", () => {
  const files = main({ type: "machine", params: { rules: "scxml" }, states: [leadingTo(0, 1), leadingTo(1, 0)] });
  expect(capped(project(files), "run", ".").said).toMatch(/tick 0: error in e: These transitions go round without end/);
});

test.each([
  ["states in a ring", list(8000, (at) => leadingTo(at, (at + 1) % 8000))],
  ["regions", [{ id: "all", kind: "parallel", states: list(8000, (at) => leadingTo(at, at)) }]],
])("8,000 %s are within the limits, and run", (_, states) => {
  expect(capped(project(main({ type: "machine", states })), "run", ".", "--json").status).toBe(0);
});

test("docs/limits.md states each limit", () => {
  const page = read("docs/limits.md");
  for (const [name, most] of [LIMITS, FILE_LIMITS, IMPORT_LIMITS].flatMap(Object.entries).concat([
    ["size", LINK_LIMITS.size],
    ["rate", LINK_LIMITS.requestsPerSecond],
  ])) {
    const isBytes = /bytes|size|Characters/i.test(name);
    expect(page, name).toContain(`| ${isBytes ? `${most / 2 ** 20} MB` : most.toLocaleString("en")} |`);
  }
});
