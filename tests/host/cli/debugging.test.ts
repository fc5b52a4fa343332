import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { behaviour, machine, node } from "../../runtime/builders.ts";
import { document } from "../../schemas/problems.ts";
import { worldFiles } from "../../simulator/world.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const folder = mkdtempSync(join(tmpdir(), "sortie-debug-"));
afterAll(() => rmSync(folder, { recursive: true }));

const fly = { id: "fly", do: node("go", "fly-to", { target: [55, 20], speed: { expr: "pace" } }) };
const root = machine("root", [
  { id: "rest", transitions: [{ id: "up", to: "fly", after: 1 }] },
  fly,
  { id: "old", disabled: true },
]);
for (const [path, content] of Object.entries(
  worldFiles({ behaviour: behaviour(root, { pace: 3, mood: "calm" }), more: { "sortie.json": document("project") } }),
)) {
  writeFileSync(join(folder, path), JSON.stringify(content));
}
const run = (...args) => sortie(folder, ...args);

test("a recording replays to the run's checksum, and says why", () => {
  const { checksum, ticks } = run("run", ".", "--record", "out/run.json", "--json").json();
  expect(run("replay", "out/run.json", "--from", "77", "--json").json()).toEqual({ ticks, checksum, matches: true });
  expect(
    run("why", "out/run.json", "--agent", "enemy", "--tick", "60", "--json")
      .json()
      .reasons.map(({ id, active }) => `${id} ${active}`),
  ).toEqual(["root true", "rest true", "up true", "fly true", "go true", "old false"]);
  expect(run("why", "out/run.json", "--agent", "enemy", "--tick", "30", "--node", "fly").stdout).toContain(
    "“fly” was not entered: “rest → fly” waits for 1 s in “rest”, and 0.5 s had passed.",
  );
  expect(run("why", "out/run.json", "--agent", "enemi", "--tick", "1")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "enemy"?'),
  });
  expect(run("why", "out/run.json", "--agent", "enemy", "--tick", "300").status).toBe(1);

  writeFileSync(
    join(folder, "out/other.json"),
    readFileSync(join(folder, "out/run.json"), "utf8").replace('"after":1', '"after":2'),
  );
  const tampered = run("replay", "out/other.json", "--json");
  expect([tampered.status, tampered.json().matches]).toEqual([1, false]);
});

test("a sweep measures each value, of a variable or a limit", () => {
  const distances = (vary) =>
    run("sweep", ".", "--scenario", "main", "--vary", vary, "--seeds", "1..2", "--json")
      .json()
      .rows.map(({ values, metrics }) => [values, Math.round(metrics.distance)]);
  expect(distances("pace=1,2")).toEqual([
    [{ pace: 1 }, 4],
    [{ pace: 2 }, 8],
  ]);
  expect(distances("topSpeed=1,9")).toEqual([
    [{ topSpeed: 1 }, 4],
    [{ topSpeed: 9 }, 12],
  ]);
});

test("its CSV keeps names as text in a spreadsheet", () => {
  run("sweep", ".", "--scenario", "main", "--vary", "mood==1+1,1-2,calm", "--seeds", "1..1", "--csv", "out/rows.csv");
  expect(
    readFileSync(join(folder, "out/rows.csv"), "utf8")
      .split("\r\n")
      .map((line) => line.split(",")[0]),
  ).toEqual(["\uFEFFmood", "'=1+1", "'1-2", "calm", ""]);
});

test.each([
  ["pase=1", 1, 'Did you mean "pace"?'],
  ["pace=fast", 1, '"pace" must be a number, not "fast".'],
  ["pace", 2, "a name and its values"],
])("--vary %s is refused", (vary, status, message) => {
  expect(run("sweep", ".", "--scenario", "main", "--vary", vary)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test("diff lists changes by meaning, and places a fault in either file", () => {
  writeFileSync(
    join(folder, "later.json"),
    readFileSync(join(folder, "main.behaviour.json"), "utf8").replace('"after":1', '"after":2'),
  );
  writeFileSync(join(folder, "cut.json"), "{");
  expect(run("diff", "main.behaviour.json", "later.json", "--json").json().changes).toMatchObject([
    { id: "up", text: "rest → fly: after 1 s became 2 s" },
  ]);
  expect(run("diff", "later.json", "cut.json", "--json").json().problems).toMatchObject([
    { file: "cut.json", line: 1, column: 2 },
  ]);
});

test("a recording of release 0.1 replays, and says why its checksum cannot be compared", () => {
  const replayed = run("replay", join(process.cwd(), "tests/fixtures/releases/0.1/recording.json"), "--json");
  expect([replayed.status, replayed.json()]).toMatchObject([
    0,
    { matches: null, why: expect.stringContaining("checksum") },
  ]);
});
