// A C++ game against the editor's real listener and session.
import { describe, expect, test } from "vitest";
import { REFUSED, readMessage, reportSchema } from "../../../schemas/link.ts";
import { guard, newEditor, TOKEN, until } from "../../link/linked.ts";
import { behaviour, node, parent, wait } from "../../runtime/builders.ts";
import { diceFor } from "../../runtime/random-project.ts";
import { withDamagedValues } from "../damage.ts";
import { jobFor, programFor, projectFor } from "../random-jobs.ts";
import { hasTools } from "../tools.ts";
import { CPP_TOOLS } from "./build.ts";
import { calmSeeds, exported, projectOf } from "./projects.ts";
import { Puppet } from "./puppet.ts";

const at = (id) => ({ behaviour: "guard", id });
const reload = (edited) => ({ type: "reload", behaviours: new Map([["guard", edited]]) });
const breakpoints = (...list) => ({ type: "breakpoints", list });

const catalogue = {
  game: {
    nodes: [{ type: "shoot", params: { aimTime: { type: "number", unit: "s", default: 1 } } }],
    senses: { stamina: { type: "number" } },
  },
};
const projectWith = (main, range = 12) =>
  projectOf({
    catalogue,
    behaviour: { guard: main },
    agent: { scout: { body: "walker", behaviour: "guard", variables: { range } } },
  });

async function newGame(main = guard()) {
  const game = new Puppet();
  await game.do("load", { programs: exported(projectWith(main)) });
  for (const name of ["guard", "scout"]) await game.do("add", { name });
  expect(game.told).toEqual([]);
  return game;
}

async function attached(main = guard()) {
  const [game, editor] = [await newGame(main), await newEditor(0, new Map([["guard", main]]))];
  await game.linkTo(editor.address);
  await editor.ask();
  return { ...editor, game, tick: (dt = 1) => game.do("tick", { dt }) };
}

const variablesIn = ({ inspection }) =>
  Object.fromEntries(inspection.variables.map(({ name, value }) => [name, value]));

describe.skipIf(!hasTools(CPP_TOOLS))("a linked C++ game", () => {
  test("shows its agents, and takes values and events", async () => {
    const { ask, tick, game } = await attached();
    await tick(0.5);
    await ask({ type: "watch", agent: "guard-2" }, { type: "set", agent: "guard-2", variable: "range", value: 60 });
    await tick(0.5);
    const report = await ask({ type: "send", agent: "guard-1", event: "alarm" });
    expect(report.tick).toBe(60);
    expect(report.agents).toMatchObject([{ name: "guard-1", state: "Patrol", at: [1, 0.5] }, { state: "Chase" }]);
    expect(report.inspection.active.map(({ id }) => id)).toEqual(["root", "chase"]);
    expect(variablesIn(report)).toEqual({ distance: 50, range: 60 });
    expect(report.log.map(({ text }) => text)).toContain("Entered Chase by “Patrol → Chase”");
    await tick();
    await game.do("remove", { agent: 2 });
    const { results, inspection, agents } = await ask(
      { type: "set", agent: "guard-1", variable: "range", value: "far" },
      { type: "send", agent: "guard-2", event: "alarm" },
    );
    expect(results.map(({ fault }) => fault)).toEqual([
      '"range" must be a number, not "far".',
      'The game has no agent "guard-2" now.',
    ]);
    expect([inspection.agent, agents[0].state]).toEqual(["guard-1", "Chase"]);
  });

  test.each([
    [{ on: "enter", ...at("chase") }],
    [{ on: "take", ...at("spot") }],
    [{ on: "exit", ...at("stroll") }],
    [{ on: "condition", when: "distance < 5 and stamina > 0" }],
  ])("stops after a whole step at %j, says why, and steps on", async (breakpoint) => {
    const { ask, tick, game } = await attached(guard({}, "distance < range and stamina > 0"));
    await ask(breakpoints(breakpoint));
    await tick();
    const { reason } = (await ask({ type: "why", agent: "guard-1", ...at("spot") })).results[0];
    await game.do("set", { agent: 1, name: "distance", value: 1 });
    for (let times = 0; times < 3; times++) await tick();
    const clocks = async () => (await game.do("save")).save.agents.map(({ clock }) => clock);
    expect(reason).toBeDefined();
    expect(await ask()).toMatchObject({ paused: true, hit: { agent: "guard-1", breakpoint } });
    expect(await clocks()).toEqual([2, 2]);
    await ask({ type: "step" });
    for (let times = 0; times < 2; times++) await tick();
    expect(await clocks()).toEqual([3, 3]);
  });

  test("gives the facts from which the editor says why not", async () => {
    const { ask, tick } = await attached();
    for (let times = 0; times < 2; times++) await tick();
    const { results } = await ask({ type: "why", agent: "guard-2", ...at("spot") });
    expect(JSON.stringify(results[0].reason)).toMatch(/distance.*50.*range.*12/);
  });

  test("takes edits to behaviours and agent types, and refuses one that changes a type", async () => {
    const { ask, tick, game } = await attached();
    await tick();
    const edited = guard({ range: 70 });
    edited.root.states[1].do = node("fire", "shoot");
    expect((await ask(reload(edited))).results).toEqual([{ isChanged: true }]);
    await tick();
    const report = await ask();
    expect(report.agents.map(({ state }) => state)).toEqual(["Chase", "Patrol"]);
    expect(report.inspection.active.map(({ id }) => id)).toEqual(["root", "chase", "fire"]);

    await ask({ ...reload(edited), project: projectWith(edited, 99) });
    expect(game.told).toContainEqual({ agentType: "scout", agents: 1 });
    expect(variablesIn(await ask({ type: "watch", agent: "guard-2" })).range).toBe(99);
    const { results } = await ask(reload(guard({ range: "far" }, "distance < 1")));
    expect(results[0].fault).toMatch(/The game knows "range" as a number/);
  });

  test("shows queues and plans", async () => {
    const action = node("up", "plan-action", { effects: [{ variable: "range", value: "range + 1" }] }, wait("climb"));
    const plan = node("plan", "plan", { goal: "range > 11" }, action);
    const { ask, tick } = await attached(
      behaviour(parent("all", "sequence", node("turn", "token", { name: "turn", waits: true }, plan)), { range: 10 }),
    );
    await tick();
    const { working } = await ask();
    expect(working.map(({ rows }) => rows.map(({ label, marked }) => marked ?? label))).toEqual([
      ["now", "2. up", "Cost", "Plans made"],
      ["has its turn", "Agent 2"],
    ]);
  });

  test("runs on, and calls again, when the editor falls silent", async () => {
    const { ask, game } = await attached();
    await ask({ type: "pause" });
    expect(await game.do("update", { seconds: 9 })).toMatchObject({ paused: true });
    expect(await game.do("update", { seconds: 2 })).toMatchObject({ paused: false, attached: false });
    await game.do("update", { seconds: 1 });
    expect((await ask()).agentCount).toBe(2);
  });

  test("is told why the editor refuses its token", async () => {
    const [game, editor] = [await newGame(), await newEditor()];
    await game.linkTo(editor.address, "wrong");
    await until(() => expect(game.told.at(-1).problem).toMatch(/^The editor refused this game\. .*token/));
  });

  test("answers or refuses damaged requests, and goes on ticking", async () => {
    const game = new Puppet();
    const ends = { answered: 0, refused: 0 };
    const seeds = calmSeeds(16);
    for (const [at, seed] of seeds.slice(1).entries()) {
      const [dice, program] = [diceFor(seed), programFor(projectFor(seeds[at]), true)];
      const orders = [
        {
          type: "reload",
          programs: [program],
          source: "",
          levels: { yard: {} },
          agentTypes: { a: { behaviour: "main" } },
        },
        breakpoints({ on: "condition", when: "a", programs: [program] }, { on: "event", event: "*", agent: "main-9" }),
        { type: "set", agent: "main-1", variable: "p", value: [1, 2] },
        { type: "facts", agent: "main-2" },
        { type: "recording", from: 0, sources: 99 },
        { type: "describe" },
      ];
      await game.do("load", { programs: jobFor(seed).programs });
      for (const name of ["main", "main"]) await game.do("add", { name });
      await game.do("link", { token: TOKEN, address: "" });
      for (let attempt = 0; attempt < 10; attempt++) {
        await game.do("update", { seconds: 1 });
        const request = { orders: [orders[attempt % orders.length]] };
        const text = JSON.stringify(attempt % 3 === 0 ? request : withDamagedValues(request, dice));
        const { done } = await game.do("received", { text });
        const report = done.find(({ send }) => send)?.send;
        if (report) readMessage(reportSchema, report);
        else expect(done[0].close).toBe(REFUSED);
        ends[report ? "answered" : "refused"]++;
        await game.do("tick", { dt: 0.1 });
      }
    }
    expect(Math.min(ends.answered, ends.refused)).toBeGreaterThan(10);
  });
});
