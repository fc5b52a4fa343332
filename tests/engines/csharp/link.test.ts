// The C# link against the editor's own listener and session.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { REFUSED } from "../../../schemas/link.ts";
import { guard, newEditor, TOKEN } from "../../link/linked.ts";
import { opened, reasonFor } from "../../recorder/flown.ts";
import { behaviour, node, parent, wait } from "../../runtime/builders.ts";
import { hosts, programsFor, started } from "./hosts.ts";

/** Calls the game's Update until `isDone`, which is given its answer. */
async function updateUntil(game, isDone) {
  for (const end = Date.now() + 30_000; Date.now() < end; await setTimeout(5)) {
    const answer = await game({ update: true });
    if (isDone(answer)) return answer;
  }
  throw new Error("It did not happen within 30 s.");
}

async function attached(host, document = guard()) {
  const [game, editor] = [started(host, "game"), await newEditor(0, new Map([["guard", document]]))];
  await game({ load: programsFor({ guard: document }), spawn: ["guard", "guard"], link: editor.address, token: TOKEN });
  async function ask(...orders) {
    let isAnswered = false;
    const report = editor.ask(...orders).finally(() => {
      isAnswered = true;
    });
    await updateUntil(game, () => isAnswered);
    return report;
  }
  await ask();
  return { game, ask, editor };
}

const statesOf = ({ agents }) => agents.map(({ state }) => state);
const setDistance = (agent, value) => ({ type: "set", agent, variable: "distance", value });

describe.each(hosts)("on %s", (host) => {
  test("the editor sees states, changes values, sends events and is told why not", async () => {
    const { game, ask } = await attached(host);
    await game({ ticks: 2 });
    const report = await ask(
      { type: "why", agent: "guard-1", behaviour: "guard", id: "spot" },
      setDistance("guard-1", 3),
    );
    expect(report).toMatchObject({ tick: 12, steps: 2, agentCount: 2, inspection: { agent: "guard-1" } });
    expect(JSON.stringify(report.results[0].reason)).toMatch(/distance.*50/);
    expect(statesOf(report)).toEqual(["Patrol", "Patrol"]);
    await game({ ticks: 1 });
    const chasing = await ask({ type: "send", agent: "guard-2", event: "alarm" }, setDistance("guard-1", "far"));
    expect([statesOf(chasing), chasing.results[1].fault]).toEqual([
      ["Chase", "Patrol"],
      '"distance" must be a number, not "far".',
    ]);
    expect(chasing.log.at(-1).text).toContain("Chase");
    await game({ ticks: 1 });
    expect(statesOf(await ask())).toEqual(["Chase", "Chase"]);
  });

  test("orders wait for the game's own thread", async () => {
    const { game, editor } = await attached(host);
    const report = editor.ask(setDistance("guard-1", 3));
    await setTimeout(300);
    const distanceIn = ({ save }) => save.agents[0].variables.distance.value;
    expect(distanceIn(await game({ ticks: 1 }))).toBe(50);
    await updateUntil(game, (answer) => distanceIn(answer) === 3);
    await report;
  });

  test.each([
    [{ on: "enter", behaviour: "guard", id: "chase" }],
    [{ on: "take", behaviour: "guard", id: "alarm" }],
    [{ on: "event", event: "alarm" }],
    [{ on: "condition", when: "distance < 30 and serial == 20" }],
  ])("it stops at the breakpoint %j, steps and plays on", async (breakpoint) => {
    const { game, ask } = await attached(host, guard({}, "distance < range and serial > 0"));
    await ask({ type: "breakpoints", list: [breakpoint] }, setDistance("guard-1", 20));
    expect(await game({ ticks: 2 })).toMatchObject({ paused: false });
    await ask({ type: "send", agent: "guard-2", event: "alarm.loud" }, setDistance("guard-2", 20));
    expect(await game({ ticks: 5 })).toMatchObject({ paused: true });
    expect(await ask({ type: "watch", agent: "guard-2" })).toMatchObject({
      steps: 3,
      hit: { agent: "guard-2", breakpoint },
    });
    await ask({ type: "step" });
    await game({ ticks: 5 });
    expect(await ask()).toMatchObject({ steps: 4, paused: true });
    await ask({ type: "play" });
    expect(await game({ ticks: 1 })).toMatchObject({ paused: false });
  });

  test("an edit reaches running agents, with the game's own nodes", async () => {
    const { game, ask } = await attached(host);
    await game({ ticks: 3 });
    const edited = guard({ range: 60 });
    edited.root.states[1].do = parent("hunt", "sequence", node("see", "lit"), node("wave", "meddle", { deed: "wave" }));
    const { results, inspection } = await ask({ type: "reload", behaviours: new Map([["guard", edited]]) });
    expect(results).toEqual([{ isChanged: true }]);
    expect(inspection.active.find(({ id }) => id === "stroll").seconds).toBeCloseTo(0.2);
    expect((await game({ ticks: 1 })).log).toContain("2 enter wave");
    const retyped = await ask({ type: "reload", behaviours: new Map([["guard", guard({ range: true }, "range")]]) });
    expect([retyped.results[0].fault, statesOf(retyped)]).toEqual([
      expect.stringContaining("restart"),
      ["Chase", "Chase"],
    ]);
  });

  test("decisions, plans and tokens show their working", async () => {
    const effects = [{ variable: "fed", value: "true" }];
    const root = parent(
      "all",
      "parallel",
      node("best", "utility-selector", {}, node("rest", "option", {}, wait("sit"))),
      node("dine", "plan", { goal: "fed" }, node("eat", "plan-action", { effects }, wait("chew"))),
      node("turn", "token", { name: "door" }, wait("pass")),
    );
    const { game, ask } = await attached(host, behaviour(root, { fed: false }));
    await game({ ticks: 2 });
    const { working } = await ask();
    const labels = Object.fromEntries(working.map(({ id, rows }) => [id, rows.map(({ label }) => label)]));
    expect(labels).toMatchObject({ best: ["rest"], dine: ["1. eat", "Cost", "Plans made"], turn: ["Agent 1"] });
  });

  test("the editor is given a recording, across a reload, which replays as it ran", async () => {
    const { game, ask } = await attached(host);
    await game({ ticks: 4 });
    const first = (await ask({ type: "recording", from: -1, sources: 0 })).results[0].recording;
    await ask({ type: "reload", behaviours: new Map([["guard", guard({ range: 20 })]]) });
    await game({ ticks: 3 });
    const end = first.from + Buffer.from(first.data, "base64").length;
    const next = (await ask({ type: "recording", from: end, sources: 1 })).results[0].recording;
    expect([first.sources.length, next.from, next.sources.map(({ number }) => number)]).toEqual([1, end, [1]]);
    const run = opened(Buffer.from((await game({ file: true })).recording, "base64"));
    expect([run.departures.first, run.unexplained, run.agentTicks]).toEqual([[], [], 14]);
    expect(JSON.stringify(reasonFor(run, "guard-1", run.timeline.end, "spot"))).toMatch(/range.*20/);
  });

  test("a paused game runs on when the editor goes", async () => {
    const { game, ask, editor } = await attached(host);
    await ask({ type: "pause" });
    expect(await game({})).toMatchObject({ attached: true, paused: true });
    await editor.listener.stop();
    expect(await updateUntil(game, ({ attached }) => !attached)).toMatchObject({ paused: false });
  });

  test("a wrong token is refused, in words", async () => {
    const [game, { address }] = [started(host, "game"), await newEditor()];
    await game({ load: programsFor({ guard: guard() }), link: address, token: "wrong" });
    expect((await updateUntil(game, ({ log }) => log.length > 0)).log).toEqual([
      expect.stringMatching(/refused.*token/),
    ]);
  });

  test("the game refuses a message that is not a request, and calls again", async () => {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => server.close());
    await once(server, "listening");
    const game = started(host, "game");
    let calling = once(server, "connection");
    await game({
      load: programsFor({ guard: guard() }),
      link: `ws://127.0.0.1:${server.address().port}`,
      token: TOKEN,
    });
    for (const [message, cause] of [
      ["{", "not JSON"],
      ['{"orders":[{"type":"set"}]}', "orders.0"],
      ["[".repeat(5000), "nested"],
    ]) {
      const [socket] = await calling;
      calling = once(server, "connection");
      socket.send(message);
      const [code, reason] = await once(socket, "close");
      expect([code, String(reason)]).toEqual([REFUSED, expect.stringContaining(cause)]);
    }
    await game({ unlink: true });
  });
});
