import { expect, test } from "vitest";
import { Debugger } from "../../debugger/index.ts";
import { sampleProject } from "../samples/sample.ts";

function played(ticks) {
  const run = new Debugger(sampleProject("toolbox"), { scenario: "execution-phases" });
  while (run.tick < ticks) run.step();
  return run;
}

test("between two thoughts, why says so and answers for the last one", () => {
  const reasonAt = (tick) =>
    played(30)
      .inquiry.why("in-step-1", tick)
      .find(({ id }) => id === "wander");
  expect(reasonAt(20).active).toBe(true);
  expect(reasonAt(23)).toMatchObject({
    active: false,
    text: `in-step-1 did not think on this tick: it thinks every 10 ticks. At its last thought, 3 ticks ago: ${reasonAt(20).text}`,
  });
});

test("the profile counts each node's ticks and its own time, and leaves the run alone", () => {
  const run = played(20);
  const checksum = run.simulation.checksum();
  let clock = 0;
  const { work, rows } = run.profile(() => clock++);
  expect(work).toHaveLength(20);
  expect(work[10]).toBeGreaterThan(5 * work[11]);
  // By this clock a leaf takes 1, and the root 1 more than it has children.
  expect(rows.map(({ id, ticks, share }) => [id, ticks, Number(share.toFixed(6))])).toEqual([
    ["steer-priority", 80, 0.6],
    [expect.any(String), 80, 0.2],
    [expect.any(String), 80, 0.2],
  ]);
  expect(run.simulation.checksum()).toBe(checksum);
});
