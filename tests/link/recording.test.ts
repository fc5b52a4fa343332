import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { bundleOf } from "../../host/export/bundle.ts";
import { outcomeOf } from "../../host/failure.ts";
import { AttachedRun } from "../../renderer/model/attach/attached-run.ts";
import { FlightRunner } from "../../renderer/model/run/flight-runner.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { drone } from "../../runtime/drone.ts";
import { load } from "../../runtime/index.ts";
import { linkToEditor } from "../../runtime/link.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { World } from "../../runtime/world.ts";
import { blankDocument } from "../../schemas/templates.ts";
import { opened, reasonFor, tickFor } from "../recorder/flown.ts";
import { guard, newEditor, projectWith, TOKEN, until } from "./linked.ts";

/** What the run's worker does, on a timer. */
function workerPort() {
  const runner = new FlightRunner();
  let waiting: { seen } | undefined;
  const port = {
    onmessage: null,
    postMessage(request) {
      if (request.type === "pull") waiting = request;
      else if (request.type === "feed") runner.feed(request);
      else if (request.type === "ask")
        queueMicrotask(() => port.onmessage({ data: { id: request.id, answer: runner.answer(request.question) } }));
      else if (request.type !== "flight") runner.obey(request);
    },
  };
  const timer = setInterval(() => {
    runner.advance(0.1);
    if (!waiting || waiting.seen?.version === runner.version) return;
    const data = runner.updateSince(waiting.seen);
    waiting = undefined;
    port.onmessage?.({ data });
  }, 5);
  onTestFinished(() => clearInterval(timer));
  return port;
}

const typeWith = (variables, limits = {}) => ({
  kind: "agent",
  name: "keen",
  document: { ...blankDocument("agent"), behaviour: "guard", variables, limits },
});
const levelTo = (x) => ({
  kind: "level",
  name: "yard",
  document: { ...blankDocument("level"), bounds: { min: [0, 0], max: [x, 20] }, objects: [] },
});
const PROJECT = projectWith(guard(), typeWith({ range: 20 }), levelTo(30));

const newGame = () => load(bundleOf(PROJECT, standardCatalogue));

async function attach(runtime, options = {}) {
  const { listener, address } = await newEditor();
  const shown = { complaints: [] };
  const show = (part) => Object.assign(shown, part);
  const askGame = ({ connection, orders }) => outcomeOf(() => listener.ask(connection, orders));
  const surroundings = { askGame, show, showStatus: show, complain: (text) => shown.complaints.push(text) };
  const run = new AttachedRun(surroundings, workerPort(), [], (pull) => pull());
  run.game.edit(PROJECT);
  void run.game.run();
  const link = linkToEditor(runtime, { token: TOKEN, address, WebSocket, ...options });
  onTestFinished(() => {
    run.stop();
    link.close();
  });
  await until(() => expect(shown.watched).toBe("guard-1"));
  const why = (id) => run.answer({ topic: "why", details: ["guard-1", { behaviour: "guard", id }] });
  return { run, shown, link, why };
}

test("a game with no recorder can be rewound across an edit, and goes on when the replay reaches the present", async () => {
  const runtime = newGame();
  const agent = runtime.add("guard", { variables: { distance: 15 } });
  const { run, shown, link, why } = await attach(runtime);
  tickFor(runtime, 30);
  run.game.edit(projectWith(guard({}, "distance < 2 * range"), typeWith({ range: 20 }), levelTo(30)));
  await until(() => expect(shown.runsEdits).toBe(true));
  tickFor(runtime, 30);
  await until(() => expect(shown).toMatchObject({ end: 60, frame: { tick: 60, agents: [{ state: "Chase" }] } }));

  run.obey({ type: "seek", tick: 20 });
  await until(() =>
    expect([link.paused, shown.frame]).toMatchObject([true, { tick: 20, agents: [{ state: "Patrol" }] }]),
  );
  expect((await why("spot")).text).toMatch(/needs distance < range.*15/);
  run.obey({ type: "intervene", action: { type: "set", agent: "guard-1", variable: "distance", value: 1 } });
  expect(shown.complaints).toEqual([expect.stringContaining("past cannot be changed")]);
  expect(agent.get("distance")).toBe(15);

  const saved = opened(await run.answer({ topic: "recordingFile", details: [] }));
  expect(reasonFor(saved, "guard-1", 30, "spot").text).toMatch(/was taken.*2 \* range/);

  run.obey({ type: "play" });
  await until(() => expect([link.paused, shown.flight.isFollowing, shown.playing]).toEqual([false, true, true]));
  link.close();
  expect(agent.tape).toBeUndefined();
});

test("a game's own recorder brings what happened before the editor came, and keeps edits for its file", async () => {
  const runtime = newGame();
  const recorder = startRecorder(runtime, { level: "yard", agents: ({ id }) => id === 1 });
  const [, other] = [runtime.add("guard"), runtime.add("guard")];
  tickFor(runtime, 50);
  const { run, shown, link } = await attach(runtime);
  await until(() => expect(shown).toMatchObject({ end: 50, levelName: "yard" }));
  run.obey({ type: "watch", agent: "guard-2" });
  run.game.edit(projectWith(guard({ range: 60 }), typeWith({ range: 20 }), levelTo(44)));
  await until(() => expect([shown.watched, shown.unheeded]).toEqual(["guard-2", "levels/yard.level.json"]));
  tickFor(runtime, 5);
  await until(() => expect(shown.level.bounds.max).toEqual([44, 20]));
  link.close();
  expect(other.tape).toBeUndefined();
  const file = opened(recorder.file());
  expect([[...file.timeline.lanes.keys()], file.departures.count]).toEqual([["guard-1", "guard-2"], 0]);
  expect([49, 50].map((tick) => reasonFor(file, "guard-1", tick, "spot").active)).toEqual([false, true]);
});

test("an edited agent type reaches those who still have its old value, and the game is told of it and of a level", async () => {
  const runtime = newGame();
  const agents = [runtime.add("keen"), runtime.add("keen", { variables: { range: 3 } }), runtime.add("guard")];
  const told = [];
  const { run, shown } = await attach(runtime, { onReload: (edits) => told.push(edits) });
  expect(told).toEqual([]);
  run.game.edit(projectWith(guard(), typeWith({ range: 25, distance: 40 }), levelTo(50)));
  await until(() => expect(shown.runsEdits).toBe(true));
  expect([...agents, runtime.add("keen")].map((agent) => [agent.get("range"), agent.get("distance")])).toEqual([
    [25, 40],
    [3, 40],
    [10, 50],
    [25, 40],
  ]);
  expect(told.map(({ levels, agentTypes }) => [levels, agentTypes.map((type) => type.agents.length)])).toEqual([
    [[], [2]],
    [["yard"], []],
  ]);
  expect(runtime.bundle.levels.yard.bounds.max).toEqual([50, 20]);

  run.game.edit(projectWith(guard({ range: 11 }), typeWith({ range: "far" }), levelTo(50)));
  await until(() => expect(shown.refusedEdit).toMatch(/agent type "keen", "range" must be/));
  expect(agents.map((agent) => agent.get("range"))).toEqual([25, 3, 10]);
});

test("a World takes a new level and limits, and keeps its bodies and its slots", () => {
  const formations = { line: { ...blankDocument("formation"), slots: [{ id: "a", at: [0, 1] }] } };
  const world = new World(levelTo(30).document, formations);
  const body = world.embody(drone, { x: 5, y: 5, limits: { health: 10 } });
  world.formations[0].state.holders[0] = body.id;
  body.health = 5;
  world.setLevel(levelTo(60).document, formations);
  world.setLimits(body, { health: 40, topSpeed: 3 });
  expect([world.level.isSolid(45, 5), world.formationOf(body)?.name]).toEqual([false, "line"]);
  expect(body).toMatchObject({ x: 5, health: 20, maxHealth: 40, limits: { topSpeed: 3 } });
});
