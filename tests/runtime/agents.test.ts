import { expect, test } from "vitest";
import { Runtime } from "../../runtime/index.ts";
import { behaviour, machine, node, parent, play, set, statesOf, wait } from "./builders.ts";

const listener = (event, onEntry = []) =>
  behaviour(
    machine("root", [
      { id: "calm", enter: onEntry, transitions: [{ id: "hear", to: "alert", on: event }] },
      { id: "alert" },
    ]),
  );

test.each([1 / 144, 1 / 60, 1 / 3])("a second lasts a second, within a tick, at a dt of %f", (dt) => {
  const { agent } = play(behaviour(wait("root", 1)));
  agent.tick(dt);
  const start = agent.clock;
  while (agent.tick(dt) === "running");
  expect(agent.clock - start).toBeCloseTo(1, 6);
});

test("a delayed event arrives once its time has passed", () => {
  const { tick } = play(listener("ring", [node("alarm", "send", { event: "ring", delay: 0.3 })]));
  expect([0, 1, 2, 3].map(() => tick().states[0])).toEqual(["calm", "calm", "calm", "alert"]);
});

test("an event to the team reaches neither the sender nor other teams", () => {
  const caller = listener("help", [node("call", "send", { event: "help", to: "team" })]);
  const runtime = new Runtime({ behaviours: { caller, other: listener("help") } });
  for (const [name, team] of [
    ["caller", "red"],
    ["other", "red"],
    ["other", "blue"],
  ])
    runtime.spawn(name, { team });
  runtime.tick(0.1);
  runtime.tick(0.1);
  expect(runtime.agents.flatMap(statesOf)).toEqual(["calm", "alert", "calm"]);
});

test("an echo that doubles stops at the limit of waiting events, and the warning names the sender", () => {
  const actions = [
    set("count", "n", "n + 1"),
    node("one", "send", { event: "echo" }),
    node("two", "send", { event: "echo" }),
  ];
  const { agent, tick, reports } = play(
    behaviour(machine("root", [{ id: "loop", transitions: [{ id: "double", on: "echo", actions }] }]), { n: 0 }),
  );
  agent.send("echo");
  for (let i = 0; i < 16; i++) tick();
  agent.set("n", 0);
  tick();
  expect(agent.get("n")).toBe(16_384);
  expect(reports[0]).toMatchObject({
    severity: "warning",
    message: expect.stringContaining('"echo" from "one" was dropped'),
  });
});

test("team variables are shared within a team, and world variables by all, across a restore", () => {
  const variables = { ours: { type: "number", scope: "team", default: 10 }, all: { type: "number", scope: "world" } };
  const main = behaviour(
    parent("root", "sequence", set("a", "ours", "ours + 1"), set("b", "all", "all + 1")),
    variables,
  );
  const runtime = new Runtime({ behaviours: { main } });
  for (const team of ["red", "red", "blue"]) runtime.spawn("main", { team });
  runtime.tick(0.1);
  const saved = runtime.snapshot();
  runtime.tick(0.1);
  runtime.restore(saved);
  expect(runtime.agents.map((agent) => [agent.get("ours"), agent.get("all")])).toEqual([
    [12, 3],
    [12, 3],
    [11, 3],
  ]);
});

test("a reset halts what runs, and forgets limits and variables", () => {
  const root = parent(
    "root",
    "sequence",
    node("once", "limit", { times: 1 }, set("count", "n", "n + 1")),
    wait("rest"),
  );
  const { agent, tick, log } = play(behaviour(root, { n: 0 }));
  tick();
  agent.reset();
  expect([log.splice(0), agent.get("n")]).toEqual([["exit rest halted", "exit root halted"], 0]);
  expect([tick().status, agent.get("n")]).toEqual(["running", 1]);
});

test("a cue reaches the game", () => {
  const cues = [];
  play(behaviour(node("root", "cue", { name: "roar" })), {
    onCue: (agent, name) => cues.push([agent.id, name]),
  }).tick();
  expect(cues).toEqual([[1, "roar"]]);
});

test("misuse is refused in words", () => {
  const { agent } = play(behaviour(wait("root"), { health: 1 }));
  expect(() => agent.set("helth", 2)).toThrow('has no variable "helth". Did you mean "health"?');
  expect(() => agent.set("health", Number.NaN)).toThrow('"health" must be a number, not NaN.');
  expect(() => agent.tick()).toThrow("A tick needs its length in seconds");
  agent.remove();
  expect(() => agent.tick(0.1)).toThrow("Agent 1 was removed.");
});
