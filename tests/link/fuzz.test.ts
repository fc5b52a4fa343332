import { once } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { catalogueWith } from "../../compiler/catalogue.ts";
import { compile } from "../../compiler/compile.ts";
import { GameRun } from "../../renderer/model/attach/game-run.ts";
import { observerOf } from "../../runtime/debug.ts";
import { LINK_VERSION, REFUSED, readMessage, reportSchema } from "../../schemas/link.ts";
import { guard, linkWithoutNetwork, newEditor, newGame, projectWith, TOKEN } from "./linked.ts";

const seed = 6;
/** What the engine says of a slip in our own code, which tells a user nothing. */
const UNLOCATED = /Cannot (read|set|convert|destructure)|is not (a function|iterable)|call stack/;
const LOCATED = /it is not (JSON|text)|its ".+" (is not valid|has over)/;

const at = (id) => ({ behaviour: "guard", id });
const agent = "guard-1";
const programOf = (behaviour) =>
  compile("guard", new Map([["guard", behaviour]]), catalogueWith([], [], []), true).program;
const ORDERS = [
  { type: "play" },
  { type: "step" },
  { type: "watch", agent: "guard-2" },
  { type: "set", agent, variable: "distance", value: 3 },
  { type: "send", agent, event: "alarm" },
  { type: "facts", agent },
  { type: "describe" },
  {
    type: "breakpoints",
    list: [
      { on: "enter", ...at("chase") },
      { on: "event", event: "alarm", agent },
      { on: "condition", when: "distance < range", programs: [programOf(observerOf(guard(), "distance < range"))] },
    ],
  },
  ...[60, 5, 70].map((range) => ({ type: "reload", programs: [programOf(guard({ range }))], source: "" })),
  { type: "reload", programs: [], agentTypes: { keen: { behaviour: "guard", variables: { range: 3 } } }, source: "" },
  { type: "recording", from: -1, sources: 0 },
];

const names = ["", "__proto__", "constructor", "guard", "root", "chase", "range", "subtree", "machine", "1 / 0", "(("];
const junk = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...names) },
  fc.constantFrom(undefined, null, -1, 0, 1e308, true, [], {}, [1, 2], { expr: "range" }, "x".repeat(10_001)),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(json) {
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json).flatMap(([key, inner]) => [[json, key], ...placesIn(inner)]);
}

/** A sound message with a value or two replaced, which gets further in than noise does; and some noise. */
function damaged(sound: fc.Arbitrary<unknown>) {
  const changed = fc.tuple(sound, fc.array(fc.tuple(fc.nat(), junk), { maxLength: 2 })).map(([message, changes]) => {
    const copy = structuredClone(message);
    const places = placesIn(copy);
    for (const [index, value] of changes) {
      const [holder, key] = places[index % places.length];
      holder[key] = value;
    }
    return JSON.stringify(copy);
  });
  const cut = fc.tuple(changed, fc.nat()).map(([text, end]) => text.slice(0, end % text.length));
  return fc.oneof({ weight: 20, arbitrary: changed }, cut, fc.json(), fc.uint8Array());
}

test("whatever an editor sends, the game answers or refuses it, and goes on ticking", async () => {
  const requests = fc.array(fc.constantFrom(...ORDERS), { minLength: 1, maxLength: 3 }).map((orders) => ({ orders }));
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(damaged(requests), { minLength: 6, maxLength: 6 }), async (messages) => {
    const { runtime, first } = newGame({ onReport() {} });
    const { tell, close } = linkWithoutNetwork(runtime);
    for (const message of messages) {
      const { report, refusal } = tell(message);
      runtime.tick(0.5);
      if (refusal) {
        expect(refusal).toMatch(LOCATED);
        seen.add("refusal");
        break;
      }
      const { results } = readMessage(reportSchema, report);
      expect(results).toHaveLength(JSON.parse(message).orders.length);
      for (const { fault } of results) {
        expect(fault ?? "").not.toMatch(UNLOCATED);
        seen.add(fault ? "fault" : "result");
      }
    }
    await close();
    const { clock } = first;
    runtime.tick(1);
    expect(first.clock).toBe(clock + 1);
  });
  await fc.assert(property, { seed, numRuns: 400 });
  expect([...seen].sort()).toEqual(["fault", "refusal", "result"]);
});

test("whatever a game reports, it is refused with its place or shown", async () => {
  const { runtime } = newGame();
  const { tell, close } = linkWithoutNetwork(runtime);
  const reports = ORDERS.map((order) => {
    runtime.tick(0.5);
    return JSON.parse(tell(JSON.stringify({ orders: [order] })).report);
  });
  close();
  const described = readMessage(reportSchema, JSON.stringify(reports.find(({ results }) => results[0].catalogue)));
  const seen = new Set();
  const property = fc.asyncProperty(damaged(fc.constantFrom(...reports)), async (message) => {
    const news = [{ state: "new", connection: 1 }];
    try {
      const report = readMessage(reportSchema, message);
      news.push({ state: "attached", report: described }, { state: "attached", report }, { state: "attached", report });
    } catch (error) {
      expect(error.message).toMatch(LOCATED);
      seen.add("refused");
      return;
    }
    const shown = {};
    const show = (part) => Object.assign(shown, part);
    const askGame = async () => ({ ok: true, value: news.shift() ?? run.stop() ?? { state: "waiting" } });
    const run = new GameRun({ askGame, show, showStatus: show, complain() {} }, []);
    run.edit(projectWith(guard()));
    await run.run();
    expect(shown).toMatchObject({ state: "attached", frame: { tick: JSON.parse(message).tick } });
    seen.add("shown");
  });
  await fc.assert(property, { seed, numRuns: 1000 });
  expect([...seen].sort()).toEqual(["refused", "shown"]);
});

test("no hello without the token is let in, and the listener outlives them all", async () => {
  const { address, listener } = await newEditor();
  async function greet(message) {
    const socket = new WebSocket(address);
    await once(socket, "open");
    socket.send(message);
    return socket;
  }
  const property = fc.asyncProperty(damaged(fc.constant({ sortie: LINK_VERSION, token: "b" })), async (message) => {
    const [code, reason] = await once(await greet(message), "close");
    expect([code, String(reason)]).toEqual([
      REFUSED,
      expect.stringMatching(/token is (wrong|missing)|not a hello: it/),
    ]);
  });
  await fc.assert(property, { seed, numRuns: 100 });
  await greet(JSON.stringify({ sortie: LINK_VERSION, token: TOKEN }));
  await expect.poll(() => listener.ask(undefined, []), { timeout: 10_000 }).toMatchObject({ state: "new" });
});
