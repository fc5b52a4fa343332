import { expect, test } from "vitest";
import { behaviour, machine, node, play } from "./builders.ts";

const chart = (...states) => play(behaviour(machine("root", states, { params: { rules: "scxml" } })));

test("inner beats outer", () => {
  const inner = [{ id: "a", transitions: [{ id: "in", to: "b", on: "go" }] }, { id: "b" }];
  const { agent, tick } = chart(
    { id: "outer", transitions: [{ id: "out", to: "far", on: "go" }], states: inner },
    { id: "far" },
  );
  agent.send("go");
  expect(tick().states).toEqual(["b"]);
});

test("eventless transitions, raised events and done events all run within the tick", () => {
  const steps = [
    { id: "first", transitions: [{ id: "on", to: "second" }] },
    {
      id: "second",
      enter: [node("up", "raise", { event: "next" })],
      transitions: [{ id: "end", to: "over", on: "next" }],
    },
    { id: "over", kind: "final" },
  ];
  const { tick } = chart(
    { id: "job", states: steps, transitions: [{ id: "paid", to: "pass", on: "done.state.job" }] },
    { id: "pass", kind: "final" },
  );
  expect(tick()).toMatchObject({ status: "success", states: ["pass"] });
});

test("an endless loop stops at the cap, which names the cycle", () => {
  const { tick, reports } = chart(
    { id: "a", transitions: [{ id: "there", to: "b" }] },
    { id: "b", transitions: [{ id: "back", to: "a" }] },
  );
  expect(tick().status).toBe("running");
  expect(reports).toMatchObject([{ severity: "error", message: expect.stringMatching(/there, back|back, there/) }]);
});
