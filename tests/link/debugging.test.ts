import { expect, test } from "vitest";
import { defineNode } from "../../runtime/index.ts";
import { behaviour, logOf, machine, node, statesOf } from "../runtime/builders.ts";
import { attached, guard, link, newEditor, newGame, until } from "./linked.ts";

const at = (id) => ({ behaviour: "guard", id });
const reload = (edited) => ({ type: "reload", behaviours: new Map([["guard", edited]]) });
const breakpoints = (...list) => ({ type: "breakpoints", list });

test("agents, their states and their variables can be seen and changed", async () => {
  const { ask, runtime, second } = await attached();
  runtime.tick(0.5);
  await ask({ type: "watch", agent: "guard-2" }, { type: "set", agent: "guard-2", variable: "range", value: 60 });
  runtime.tick(0.5);
  const report = await ask();
  expect(second.get("range")).toBe(60);
  expect(report.tick).toBe(60);
  expect(report.agents.map(({ name, state }) => `${name} ${state}`)).toEqual(["guard-1 Patrol", "guard-2 Chase"]);
  expect(report.inspection.active.map(({ id }) => id)).toEqual(["root", "chase"]);
  expect(report.inspection.variables).toContainEqual({ name: "range", value: 60, isSense: false });
  expect(report.log.map(({ text }) => text)).toContain("Entered Chase by “Patrol → Chase”");

  second.setNumber(second.variable("distance"), Infinity);
  expect((await ask()).inspection.variables[0]).toMatchObject({ name: "distance", value: "Infinity" });
  second.remove();
  expect((await ask()).inspection.agent).toBe("guard-1");
});

test("an order that cannot be carried out is answered, and the link goes on", async () => {
  const { ask, link } = await attached();
  const { results } = await ask(
    { type: "set", agent: "guard-1", variable: "range", value: "far" },
    { type: "send", agent: "guard-9", event: "alarm" },
    { type: "check-condition", when: "rnage < 3" },
    { type: "check-condition", when: "range < 3" },
  );
  expect(results.map(({ fault }) => fault)).toEqual([
    '"range" must be a number, not "far".',
    'The game has no agent "guard-9" now.',
    expect.stringMatching(/^In "rnage < 3".*range/),
    undefined,
  ]);
  expect(link.attached).toBe(true);
});

test("attaching and detaching change nothing that agents do, nor what the game's own tracer is told", async () => {
  const [editor, watched, alone] = [await newEditor(), newGame(), newGame()];
  const logs = [watched, alone].map(({ first }) => logOf(first));
  function play(seconds) {
    for (const { runtime, first } of [watched, alone]) {
      first.send("alarm", seconds + 1);
      for (let tick = 0; tick < seconds * 10; tick++) runtime.tick(0.1);
    }
    expect(watched.runtime.snapshot()).toEqual(alone.runtime.snapshot());
  }
  play(2);
  const made = link(watched.runtime, editor.address);
  await editor.ask();
  play(7);
  await editor.listener.stop();
  await until(() => expect(made.attached).toBe(false));
  play(7);
  expect(logs[0]).toContain("take alarm");
  expect(logs[0]).toEqual(logs[1]);
});

test.each([
  ["the runtime", ({ runtime }) => runtime.tick(1)],
  ["each agent", ({ first, second }) => [first, second].map((agent) => agent.tick(1))],
])("a breakpoint pauses a game that ticks %s after a whole step", async (_, tick) => {
  const game = await attached();
  const { ask, link, first, second } = game;
  await ask(breakpoints({ on: "enter", ...at("chase") }), { type: "watch", agent: "guard-2" });
  tick(game);
  first.set("distance", 1);
  for (let times = 0; times < 3; times++) tick(game);
  expect([link.paused, first.clock, second.clock]).toEqual([true, 2, 2]);
  const report = await ask({ type: "why", agent: "guard-1", ...at("spot") });
  expect(report).toMatchObject({
    paused: true,
    hit: { text: "guard-1 entered “Chase”" },
    inspection: { agent: "guard-1" },
  });
  expect(report.results[0].reason).toMatchObject({ active: true, text: expect.stringContaining("was taken") });

  await ask({ type: "step" });
  expect(link.paused).toBe(false);
  for (let times = 0; times < 3; times++) tick(game);
  expect([link.paused, first.clock, second.clock]).toEqual([true, 3, 3]);
  expect((await ask({ type: "play" })).hit).toBeUndefined();
  for (let times = 0; times < 2; times++) tick(game);
  expect([link.paused, first.clock, second.clock]).toEqual([false, 5, 5]);
});

test("breakpoints on events and conditions, for one agent or any", async () => {
  const { ask, runtime, first, second } = await attached();
  await ask(breakpoints({ on: "event", event: "alarm", agent: "guard-2" }, { on: "condition", when: "distance < 20" }));
  first.send("alarm");
  runtime.tick(1);
  expect((await ask({ type: "send", agent: "guard-2", event: "alarm" })).paused).toBe(false);
  runtime.tick(1);
  expect((await ask()).hit.text).toBe("guard-2 got the event “alarm”");
  await ask({ type: "play" });
  second.set("distance", 15);
  runtime.tick(1);
  expect((await ask()).hit.text).toBe("guard-2 now has distance < 20");
  await ask({ type: "play" });
  runtime.tick(1);
  expect((await ask()).paused).toBe(false);
});

test("why not gives the values that the game had, in a crowd too", async () => {
  const { ask, runtime, first } = await attached();
  const why = async (agent) => (await ask({ type: "why", agent, ...at("spot") })).results[0].reason;
  for (let count = 0; count < 600; count++) runtime.spawn("guard");
  first.set("distance", 34);
  runtime.tick(1);
  runtime.tick(1);
  expect(await why("guard-1")).toMatchObject({ active: false, text: expect.stringMatching(/not taken.*34/) });
  const report = await ask({ type: "watch", agent: "guard-602" });
  expect([report.agentCount, report.agents.length, report.agents.at(-1).name]).toEqual([602, 500, "guard-602"]);
  expect((await why("guard-602")).text).toContain("next tick");
  runtime.tick(1);
  expect((await why("guard-602")).text).toMatch(/not taken.*50/);
});

test("an edit keeps states, timers, events, values and the game's handles", async () => {
  const { ask, runtime, first, second } = await attached();
  const distance = first.variable("distance");
  runtime.tick(1);
  first.send("alarm");
  second.set("range", 3);
  second.send("alarm", 3.5);
  runtime.tick(1);
  runtime.tick(2);
  // "aim" comes first in memory, so every other variable moves.
  const { results } = await ask(reload(guard({ aim: 7, range: 20 })));
  expect(results).toEqual([{ isChanged: true }]);
  expect(runtime.agents).toEqual([first, second]);
  expect([first.get("range"), second.get("range"), statesOf(first)]).toEqual([20, 3, ["chase"]]);
  first.setNumber(distance, 44);
  expect([first.get("aim"), first.get("distance")]).toEqual([7, 44]);
  runtime.tick(1);
  expect([statesOf(first), statesOf(second)]).toEqual([["chase"], ["chase"]]);
  runtime.tick(2);
  expect(statesOf(first)).toEqual(["patrol"]);
  expect(runtime.spawn("guard").get("aim")).toBe(7);
});

test("an edit outlasts the link, and a later link goes on from it", async () => {
  const { ask, runtime, first, link: made } = await attached();
  runtime.tick(1);
  await ask(reload(guard({ aim: 7 })));
  made.close();
  expect(first.get("aim")).toBe(7);
  const next = await newEditor(0, new Map([["guard", guard({ aim: 7 })]]));
  link(runtime, next.address);
  await next.ask();
  expect([first.get("aim"), first.get("distance"), statesOf(first)]).toEqual([7, 50, ["patrol"]]);
});

test("a variable that an edit removes can still be used by the game", async () => {
  const { ask, first } = await attached();
  const range = first.variable("range");
  await ask(reload({ ...guard({}, "distance < 5"), variables: { distance: { type: "number", default: 50 } } }));
  first.set("range", 2);
  first.setNumber(range, 3);
  expect([first.get("range"), first.get("distance")]).toEqual([3, 50]);
});

test("a node that an edit removes is halted", async () => {
  const exits = [];
  const hold = defineNode({
    ...{ type: "hold", label: "Hold", category: "actions", description: "", params: {} },
    tick: () => "running",
    exit: ({ agent }, _node, outcome) => void exits.push(`${agent.id} ${outcome}`),
  });
  const holding = (more) => behaviour(machine("root", [{ id: "only", ...more }]));
  const { ask, runtime } = await attached({
    nodes: [hold],
    behaviours: { guard: holding({ do: node("it", "hold") }) },
  });
  runtime.tick(1);
  await ask(reload(holding({})));
  expect(exits).toEqual(["1 halted", "2 halted"]);
});

test.each([
  ["a bad expression", guard({}, "distance <"), "distance <"],
  ["a node that the game lacks", behaviour(node("it", "teleport")), "not registered: teleport"],
  ["another type for the game's variable", guard({ range: "far" }, "true"), "export and restart"],
])("an edit with %s is refused, and changes nothing", async (_, edited, words) => {
  const { ask, runtime } = await attached();
  runtime.tick(1);
  const before = runtime.snapshot();
  expect((await ask(reload(edited))).results[0].fault).toContain(words);
  expect(runtime.snapshot()).toEqual(before);
  expect(runtime.spawn("guard").get("range")).toBe(10);
});

test("an edit to what the game has yet to spawn is checked at once", async () => {
  const { ask, runtime } = await attached({ behaviours: { guard: guard(), boss: guard() } });
  const { results } = await ask({ type: "reload", behaviours: new Map([["boss", guard({}, "nonsense")]]) });
  expect(results[0].fault).toContain("nonsense");
  expect(runtime.spawn("boss").get("range")).toBe(10);
});
