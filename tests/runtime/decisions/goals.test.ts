import { describe, expect, test } from "vitest";
import { node, wait } from "../builders.ts";
import { deciding, done, failing } from "./deciding.ts";

describe("goals", () => {
  const action = (id, variable, by, more = {}, child = wait(`${id}!`)) =>
    node(id, "goal-action", { changes: [{ variable, by }], ...more }, child);
  const pilot = (pick, growth, ...actions) =>
    node("root", "goals", { pick, needs: [{ variable: "fuel" }, { variable: "repair", growth }] }, ...actions);

  test("fuel 4 and repair 3 leave 10, 13, 16 and 17", () => {
    const actions = [
      action("a", "fuel", -3),
      action("b", "fuel", -2),
      action("c", "repair", -4),
      action("d", "repair", -2),
    ];
    const { tick, rows, running, why } = deciding(pilot("discontentment", 0, ...actions), { fuel: 4, repair: 3 });
    tick();
    expect(
      rows("root")
        .slice(2)
        .map(({ value }) => value),
    ).toEqual([10, 13, 16, 17]);
    expect(running()).toBe("a!");
    expect(why("c")).toContain("it would leave a discontentment of 16, against 10 for “a”");
  });

  test.each([
    ["urgency", "slow!"],
    ["discontentment", "slow!"],
    ["timed", "quick!"],
  ])("by %s it picks %s", (pick, picked) => {
    const actions = [action("quick", "fuel", -2, { duration: 1 }), action("slow", "fuel", -4, { duration: 10 })];
    const { tick, running } = deciding(pilot(pick, 1, ...actions), { fuel: 4, repair: 0 });
    tick();
    expect(running()).toBe(picked);
  });

  test("urgency serves the greatest need that can be served", () => {
    const actions = [action("a", "repair", -3), action("b", "fuel", -0.1, { when: "open" })];
    const picked = (open) => deciding(pilot("urgency", 0, ...actions), { fuel: 4, repair: 3, open }).tick()[1];
    expect([picked(true), picked(false)]).toEqual(["b", "a"]);
  });

  test("needs grow, an action that succeeds lowers them, and one that fails is left out", () => {
    const actions = [action("a", "fuel", -9, {}, failing("no")), action("b", "fuel", -3, {}, done("yes"))];
    const { tick, agent } = deciding(pilot("discontentment", 2, ...actions), { fuel: 4, repair: 0 });
    expect([tick(), tick(), agent.get("fuel"), tick(), agent.get("fuel")]).toEqual([
      ["root", "a", "no"],
      ["b", "yes"],
      1,
      ["b", "yes"],
      0,
    ]);
    expect(agent.get("repair")).toBeCloseTo(0.6);
  });
});

describe("plan", () => {
  const step = (id, when, cost, effects, child = done(`${id}!`)) =>
    node(
      id,
      "plan-action",
      { when, cost, effects: Object.entries(effects).map(([variable, value]) => ({ variable, value })) },
      child,
    );
  const VARIABLES = { keyThere: true, key: false, open: false, gold: { type: "number", scope: "team" } };
  const heist = (params = {}, fetching = wait("walk", 0.3)) =>
    deciding(
      node(
        "root",
        "plan",
        { goal: "gold >= 2", ...params },
        step("grab", "open", 1, { gold: "gold + 1" }),
        step("smash", undefined, 5, { open: "true" }),
        step("unlock", "key", 1, { open: "true" }),
        step("fetch", "keyThere", 1, { key: "true" }, fetching),
      ),
      VARIABLES,
    );

  function stepsTaken({ tick, status }) {
    const entered = [];
    do entered.push(...tick());
    while (status() === "running" && entered.length < 50);
    return entered.filter((id) => ["grab", "smash", "unlock", "fetch"].includes(id));
  }

  test("carries out the cheapest plan, not the shortest", () => {
    const thief = heist();
    expect(stepsTaken(thief)).toEqual(["fetch", "unlock", "grab", "grab"]);
    expect([thief.status(), thief.agent.get("gold")]).toEqual(["success", 2]);
  });

  test("shows its plan, and nobody sees what it only imagined", () => {
    const { tick, rows, why, agent, runtime } = heist();
    tick();
    expect(
      rows("root")
        .map(({ label }) => label)
        .slice(0, 4),
    ).toEqual(["1. fetch", "2. unlock", "3. grab", "4. grab"]);
    expect(why("smash")).toContain(
      "the cheapest plan does without it: “fetch” → “unlock” → “grab” → “grab”, at a cost of 4",
    );
    expect(why("unlock")).toContain("it is step 2 of the plan, which is at step 1");
    expect([agent.get("key"), runtime.spawn("main").get("gold")]).toEqual([false, 0]);
  });

  test("keeps within its horizon", () => {
    expect(stepsTaken(heist({ horizon: 3 }))).toEqual(["smash", "grab", "grab"]);
  });

  test("plans again when a precondition breaks, or an action fails", () => {
    const thief = heist();
    thief.tick();
    expect(thief.tick({ keyThere: false })).toEqual(["smash", "smash!"]);
    expect(thief.why("fetch")).toContain("it needs keyThere, and it was false");
    expect(stepsTaken(heist({ retry: 0 }, failing("trip")))).toEqual(["fetch", "smash", "grab", "grab"]);
  });

  test.each([
    [{ horizon: 2 }, "no plan within its horizon of 2 reaches its goal"],
    [{ budget: 2 }, "its budget of 2 states ran out before it found a plan"],
  ])("with %j it fails, and says so", (params, cause) => {
    const { tick, why } = heist(params);
    tick();
    expect(why("root")).toBe(`“root” failed: ${cause}.`);
  });
});
