import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { behaviour, machine } from "../../runtime/builders.ts";
import { document } from "../../schemas/problems.ts";
import { worldFiles } from "../../simulator/world.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const folder = mkdtempSync(join(tmpdir(), "sortie-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const dawdler = behaviour(
  machine("root", [
    { id: "rest", transitions: [{ id: "up", to: "work", after: { expr: "random(0, 4)" } }] },
    { id: "work" },
  ]),
);
const reaches = { type: "reaches", agent: "enemy", state: "work" };
const checks = [
  { ...reaches, name: "in the end" },
  { ...reaches, name: "<soon> & sure", until: 2 },
];
for (const [path, content] of Object.entries(
  worldFiles({ behaviour: dawdler, scenario: { checks }, more: { "sortie.json": document("project") } }),
)) {
  writeFileSync(join(folder, path), JSON.stringify(content));
}

test("test lists the seeds that fail, exits 1, and writes JUnit", () => {
  const run = sortie(folder, "test", ".", "--json", "--junit", "out/report.xml");
  const [always, soon] = run.json().scenarios[0].checks;
  expect([run.status, always.passed, always.failedSeeds, soon.passed]).toEqual([1, true, [], false]);
  expect(soon.failedSeeds.length).toBeGreaterThan(3);
  expect(soon.failedSeeds.length).toBeLessThan(17);

  const report = readFileSync(join(folder, "out/report.xml"), "utf8");
  expect(report).toContain('<testsuite name="main" tests="2" failures="1">');
  expect(report).toContain(
    `name="&#60;soon&#62; &#38; sure">\n      <failure message="Failed on ${soon.failedSeeds.length} of 20 seeds">`,
  );

  const goodSeed = Array.from({ length: 20 }, (_, i) => i + 1).find((seed) => !soon.failedSeeds.includes(seed));
  expect(sortie(folder, "test", ".", "--seeds", `${goodSeed}..${goodSeed}`).status).toBe(0);
});

test.each(["5..1", "a..b", "1-20"])("--seeds %s is wrong usage", (seeds) => {
  expect(sortie(folder, "test", ".", "--seeds", seeds).status).toBe(2);
});
