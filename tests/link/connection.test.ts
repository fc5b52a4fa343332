import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { outcomeOf } from "../../host/failure.ts";
import { GameRun } from "../../renderer/model/attach/game-run.ts";
import { Runtime } from "../../runtime/index.ts";
import { linkToEditor } from "../../runtime/link.ts";
import { LINK_LIMITS, LINK_VERSION, REFUSED } from "../../schemas/link.ts";
import { attached, guard, link, linkWithoutNetwork, newEditor, newGame, projectWith, TOKEN, until } from "./linked.ts";

const hello = JSON.stringify({ sortie: LINK_VERSION, token: TOKEN });

/** The renderer's side, with what it shows. */
function debuggerOf({ listener }, breakpoints = []) {
  const shown = { complaints: [] };
  const show = (part) => Object.assign(shown, part);
  const askGame = ({ connection, orders }) => outcomeOf(() => listener.ask(connection, orders));
  const run = new GameRun(
    { askGame, show, showStatus: show, complain: (text) => shown.complaints.push(text) },
    breakpoints,
  );
  onTestFinished(() => run.stop());
  void run.run();
  return { run, shown };
}

/** A game linked to a bare socket, on which the test plays the editor. */
async function linkedToSocket() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const game = newGame();
  const made = link(game.runtime, `ws://127.0.0.1:${server.address().port}`);
  const [socket] = await once(server, "connection");
  await once(socket, "message");
  return { ...game, link: made, socket };
}

async function closing(socket) {
  const [code, reason] = await once(socket, "close");
  return [code, String(reason)];
}

test("a game with no token or no WebSocket is told so", () => {
  vi.stubGlobal("WebSocket", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(() => linkToEditor(newGame().runtime, { token: "" })).toThrow("needs the token");
  expect(() => linkToEditor(newGame().runtime, { token: TOKEN })).toThrow("no global WebSocket");
});

test("a wrong token is refused, and both sides say so", async () => {
  const editor = await newEditor();
  const made = link(newGame().runtime, editor.address, "wrong");
  await until(() => expect(made.problems).toEqual([expect.stringContaining("token is wrong")]));
  expect(await editor.listener.ask(undefined, [])).toEqual({
    state: "waiting",
    refusal: expect.stringContaining("token is wrong"),
  });
  expect(made.attached).toBe(false);
});

test("a foreign Host is refused, and a game's own Origin is not", async () => {
  const { address, port, listener } = await newEditor();
  const foreign = new WebSocket(address, { headers: { Host: `game.example:${port}` } });
  await expect(once(foreign, "open")).rejects.toThrow("403");
  expect(await listener.ask(undefined, [])).toEqual({
    state: "waiting",
    refusal: expect.stringContaining("127.0.0.1"),
  });

  const local = new WebSocket(address, { headers: { Host: `localhost:${port}` }, origin: "https://game.example" });
  local.on("open", () => local.send(hello));
  await until(async () => expect(await listener.ask(undefined, [])).toMatchObject({ state: "new" }));
});

test("a game may call as Unreal does, with no port in its Host", async () => {
  const { address, listener } = await newEditor();
  const foreign = new WebSocket(address, { headers: { Host: "game.example" } });
  await expect(once(foreign, "open")).rejects.toThrow("403");

  const unreal = new WebSocket(address, "ws", { headers: { Host: "127.0.0.1" }, origin: "http://127.0.0.1" });
  unreal.on("open", () => unreal.send(hello));
  await until(async () => expect(await listener.ask(undefined, [])).toMatchObject({ state: "new" }));
});

test("a report that is too large only in bytes is explained to the game as well", async () => {
  const editor = await newEditor();
  const runtime = new Runtime({ behaviours: { guard: guard({ words: "é".repeat(0.6 * LINK_LIMITS.size) }) } });
  runtime.spawn("guard");
  const made = link(runtime, editor.address);
  debuggerOf(editor);
  await until(() => expect(made.problems).toEqual(["The editor refused a report: it is over 32 MB."]));
});

test("a second game waits its turn", async () => {
  const { address, ask, link: first } = await attached();
  const second = link(newGame().runtime, address);
  await until(() => expect(second.problems).toEqual([expect.stringContaining("Another game")]));
  first.close();
  await ask();
  expect(second.attached).toBe(true);
});

test("port 0 moves to a free port, and then stays there", async () => {
  const { listener, port } = await newEditor();
  await listener.listen(port, TOKEN);
  const moved = await listener.listen(0, TOKEN);
  expect(moved.address).not.toContain(`:${port}`);
  expect(await listener.listen(0, TOKEN)).toEqual(moved);
});

test("a port that is in use is named", async () => {
  const { port } = await newEditor();
  await expect(newEditor(port)).rejects.toThrow(`Port ${port} is in use`);
});

test("when the editor goes a paused game runs on, and finds the next editor", async () => {
  const { ask, listener, port, link, runtime, first } = await attached();
  await ask({ type: "pause" });
  expect(link.paused).toBe(true);
  await listener.stop();
  await until(() => expect(link.attached).toBe(false));
  runtime.tick(1);
  expect([link.paused, first.clock]).toEqual([false, 1]);
  expect(await (await newEditor(port)).ask()).toMatchObject({ agentCount: 2, tick: 60, paused: false });
  expect(link.problems).toEqual([]);
});

test("a game that restarts gets the edits, the breakpoints and the watched agent again", async () => {
  const editor = await newEditor();
  const { run, shown } = debuggerOf(editor, [{ on: "enter", behaviour: "guard", id: "chase" }]);
  run.edit(projectWith(guard({ range: 60 })));
  const before = link(newGame().runtime, editor.address);
  await until(() => expect(shown.watched).toBe("guard-1"));
  run.obey({ type: "watch", agent: "guard-2" });
  await until(() => expect(shown.watched).toBe("guard-2"));
  before.close();
  await until(() => expect(shown).toMatchObject({ state: "waiting", frame: undefined }));

  const { runtime, first } = newGame();
  link(runtime, editor.address);
  await until(() => expect([shown.watched, first.get("range")]).toEqual(["guard-2", 60]));
  runtime.tick(1);
  runtime.tick(1);
  await until(() => expect(shown).toMatchObject({ playing: false, hit: { text: "guard-1 entered “Chase”" } }));

  run.edit(projectWith(guard({}, "distance <")));
  await until(() => expect(shown.refusedEdit).toContain("distance <"));
  run.edit(projectWith(guard()));
  await until(() => expect([shown.refusedEdit, first.get("range")]).toEqual([undefined, 10]));
  run.obey({ type: "seek", tick: 0 });
  expect(shown.complaints).toEqual([expect.stringContaining("only in the preview")]);
});

test("the game is said to run the edits only while it has all of them", async () => {
  const editor = await newEditor();
  const { run, shown } = debuggerOf(editor);
  run.edit(projectWith(guard()));
  link(newGame().runtime, editor.address);
  await until(() => expect(shown.watched).toBe("guard-1"));
  const edited = guard({ range: 60 });
  for (const [project, unsent] of [
    [projectWith(edited), ""],
    [projectWith(edited, { kind: "catalogue", name: "game", document: {} }), "catalogues/game.catalogue.json"],
    [projectWith(edited, { kind: "behaviour", name: "thief", document: guard() }), "behaviours/thief.behaviour.json"],
    [projectWith(undefined), "behaviours/guard.behaviour.json"],
    [projectWith(edited), ""],
  ]) {
    run.edit(project);
    expect(shown.runsEdits).toBe(false);
    await until(() => expect(shown).toMatchObject({ unsent, runsEdits: unsent === "" }));
  }
});

test("a window whose host has gone no longer says that it is attached", async () => {
  const editor = await newEditor();
  const { shown } = debuggerOf(editor);
  link(newGame().runtime, editor.address);
  await until(() => expect(shown.state).toBe("attached"));
  editor.listener.ask = () => Promise.reject(new Error("Sortie has stopped."));
  await until(() => expect(shown).toMatchObject({ state: "silent", problem: "Sortie has stopped." }));
});

test("an editor that does not ask is sent nothing, and comes back to a bounded log", async () => {
  const { runtime, first, socket } = await linkedToSocket();
  const reports = [];
  socket.on("message", (data) => reports.push(JSON.parse(data)));
  const ask = () => socket.send('{"orders":[]}') ?? once(socket, "message");
  await ask();
  first.set("distance", 0);
  for (let tick = 0; tick < 2000; tick++) runtime.tick(5);
  await ask();
  expect(reports.map(({ steps, log }) => [steps, log.length])).toEqual([
    [0, 0],
    [2000, LINK_LIMITS.logEntries],
  ]);
});

test("an editor that asks without reading is dropped rather than queued for", () => {
  const { socket, tell, close } = linkWithoutNetwork(newGame().runtime);
  socket.bufferedAmount = LINK_LIMITS.size + 1;
  expect(tell('{"orders":[]}')).toEqual({ refusal: expect.stringContaining("have not been read") });
  close();
});

test.each([
  ["not JSON", ["{"], "not JSON"],
  ["binary", [Buffer.from([1])], "not text"],
  ["an unknown order", ['{"orders":[{"type":"fly"}]}'], '"orders.0.type" is not valid'],
  ["too large", [" ".repeat(LINK_LIMITS.size + 1)], "over 32 MB"],
  ["too deep", [`{"orders":${"[".repeat(100_000)}${"]".repeat(100_000)}}`], `over ${LINK_LIMITS.depth} deep`],
  ["too many orders", [JSON.stringify({ orders: Array(101).fill({ type: "play" }) })], '"orders" has over 100 items'],
  ["one of too many", Array(3 * LINK_LIMITS.requestsPerSecond).fill('{"orders":[{"type":"pause"}]}'), "in a second"],
])("the game refuses a message that is %s, and runs on", async (_, messages, words) => {
  const { socket, link, runtime, first } = await linkedToSocket();
  for (const message of messages) socket.send(message);
  expect(await closing(socket)).toEqual([REFUSED, expect.stringContaining(words)]);
  runtime.tick(1);
  expect([link.problems, first.clock]).toEqual([[expect.stringContaining(words)], 1]);
});

test.each([
  ["no hello", ["hi"], "not a hello"],
  ["no token", [JSON.stringify({ sortie: LINK_VERSION })], "token is missing"],
  ["an empty token", [JSON.stringify({ sortie: LINK_VERSION, token: "" })], "token is missing"],
  ["a newer link", [JSON.stringify({ sortie: LINK_VERSION + 1, token: TOKEN })], "Update the editor"],
  ["the link of release 0.1", [JSON.stringify({ sortie: 1, token: TOKEN })], "Update the game's runtime"],
  ["an answer to nothing", [hello, "{}"], "nothing was asked"],
])("the editor refuses a game with %s", async (_, messages, words) => {
  const socket = new WebSocket((await newEditor()).address);
  await once(socket, "open");
  for (const message of messages) socket.send(message);
  expect(await closing(socket)).toEqual([REFUSED, expect.stringContaining(words)]);
});

test.each([
  ["malformed", '{"results":3}', '"results" is not valid'],
  ["too large", " ".repeat(LINK_LIMITS.size + 1), "over 32 MB"],
])("a report that is %s never reaches the window", async (_, report, words) => {
  const editor = await newEditor();
  const { shown } = debuggerOf(editor);
  const socket = new WebSocket(editor.address);
  socket.on("open", () => socket.send(hello)).on("message", () => socket.send(report));
  await until(() => expect(shown.problem).toContain(words));
  expect(shown.frame).toBeUndefined();
});

test("a game that a frozen editor has paused runs on after 10 s", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { runtime, first } = newGame();
  const { tell, close } = linkWithoutNetwork(runtime);
  onTestFinished(close);
  tell(JSON.stringify({ orders: [{ type: "pause" }] }));
  const clocks = [9_000, 1_000].map((milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    runtime.tick(1);
    return first.clock;
  });
  expect(clocks).toEqual([0, 1]);
});

test("a game that has fallen silent gives way to the next", async () => {
  const editor = await newEditor();
  const { shown } = debuggerOf(editor);
  const silent = new WebSocket(editor.address);
  silent.on("open", () => silent.send(hello));
  await once(silent, "message");
  const later = performance.now() + LINK_LIMITS.silenceSeconds * 600;
  const clock = vi.spyOn(performance, "now").mockReturnValue(later);
  onTestFinished(() => clock.mockRestore());
  link(newGame().runtime, editor.address);
  await until(() => expect(shown.watched).toBe("guard-1"));
});
