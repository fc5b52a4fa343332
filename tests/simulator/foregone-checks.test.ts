import { expect, test } from "vitest";
import { readProjectFile } from "../../schemas/files/read.ts";
import { assembleProject } from "../../schemas/project.ts";
import { emptyProject } from "../../schemas/templates.ts";
import { checkAll, reportOn, runTrial } from "../../simulator/index.ts";

const states = [
  { id: "rest", transitions: [{ id: "late", to: "fly", after: 99 }] },
  { id: "fly" },
  { id: "off", disabled: true },
  { id: "island", states: [{ id: "cove" }] },
];

/** What `sortie check` and `sortie test` say of one check, in a scenario of 2 s. */
function judged(check) {
  const added = {
    "behaviours/enemy.behaviour.json": { root: { id: "root", type: "machine", states } },
    "scenarios/main.scenario.json": { seconds: 2, checks: [{ name: "It", agent: "enemy", ...check }] },
  };
  const files = emptyProject("Test").map(({ path, document }) =>
    readProjectFile(path, JSON.stringify({ ...document, ...added[path] })),
  );
  const project = assembleProject(files);
  const [{ passed, reasons }] = reportOn(project, "main", [runTrial(project, { scenario: "main", seed: 1 })]).checks;
  const problems = checkAll(files).filter(({ file }) => file.startsWith("scenarios"));
  return { passed, reasons, problems: problems.map(({ severity, message }) => `${severity}: ${message}`) };
}

test.each([
  [{ type: "never", state: "fly", from: 30 }, "fail: it looks from 30 s, but the scenario ends at 2 s"],
  [{ type: "never", state: "fly", from: 2 }, "fail: it looks from 2 s, but the scenario ends at 2 s"],
  [{ type: "never", state: "fly", from: 1.5, until: 1 }, "fail: there is no time from 1.5 s until 1 s"],
  [{ type: "never", state: "vanished" }, 'fail: "enemy" has no state "vanished"'],
  [{ type: "never", state: "off" }, 'fail: the state "off" is disabled'],
  [{ type: "never", state: "cove" }, 'fail: the state "cove" is unreachable'],
  [{ type: "never", state: "rest", share: 0 }, "fail: it need hold in none of the seeds"],
  [{ type: "reaches", state: "fly", from: 30 }, "pass: it looks from 30 s, but the scenario ends at 2 s"],
  [{ type: "holds", when: "health > 0", until: 0 }, "pass: there is no time from 0 s until 0 s"],
  [{ type: "holds", when: "true" }, "fail: it has no condition yet"],
  [{ type: "holds", when: "health > 0 or 1 < 2" }, "fail: its condition is always true"],
  [{ type: "holds", when: "playerVisible and not playerVisible" }, "pass: its condition is never true"],
  [{ type: "holds", when: "health > 5 or health <= 5" }, "fail: its condition is always true"],
  [{ type: "holds", when: "health != 1 or health != 2" }, "fail: its condition is always true"],
  [{ type: "holds", when: "health > 5 and health < 2" }, "pass: its condition is never true"],
  [{ type: "metric", metric: "kills" }, "fail: it has no bounds"],
  [{ type: "metric", metric: "kills", min: 0 }, "fail: kills is never under 0"],
  [{ type: "metric", metric: "kills", min: 3, max: 2 }, "pass: nothing is at least 3 and at most 2"],
  [{ type: "beats", metric: "kills", other: "enemy" }, 'pass: it compares "enemy" with itself'],
])("%j fails the test, and is a warning, with one reason", (check, why) => {
  const reason = `"It" cannot ${why}.`;
  expect(judged(check)).toEqual({ passed: false, reasons: [reason], problems: [`warning: ${reason}`] });
});

test.each([
  { type: "never", state: "fly", from: 1, until: 30 },
  { type: "holds", when: "health > 0", from: 2 },
  { type: "holds", when: "health > 5 or health < 5" },
  { type: "holds", when: "true", state: "rest" },
  { type: "metric", metric: "kills", max: 0 },
])("%j depends on the run", (check) => {
  expect(judged(check)).toEqual({ passed: true, reasons: [], problems: [] });
});
