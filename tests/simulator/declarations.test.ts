// The game's own senses, queries and stand-ins: from a project's files to the preview, and to a game.
import { describe, expect, test } from "vitest";
import { exportedFiles } from "../../host/export/export-project.ts";
import { load } from "../../runtime/index.ts";
import { loadPrograms } from "../../runtime/programs.ts";
import { readProjectFile } from "../../schemas/files/read.ts";
import { assembleProject } from "../../schemas/project.ts";
import { checkAll, traceBehaviour } from "../../simulator/index.ts";
import { behaviour, check, machine, node, parent, set, wait } from "../runtime/builders.ts";

const catalogue = {
  format: "sortie.catalogue",
  version: 1,
  nodes: [
    {
      type: "dash",
      params: { metres: { type: "number" }, into: { type: "variable" } },
      standIn: { behaviour: "stand-in-dash" },
    },
    {
      type: "is-near",
      kind: "condition",
      params: { limit: { type: "number" } },
      standIn: { behaviour: "stand-in-near" },
    },
  ],
  senses: { stamina: { type: "number", standIn: { expr: "10 - time() * 10" } }, unread: { type: "text" } },
  queries: {
    canReach: {
      params: { to: { type: "point" }, by: { type: "number" } },
      result: "boolean",
      standIn: { expr: "to.x < by" },
    },
  },
  events: { hit: { fields: ["amount"] } },
};
const input = { type: "number", scope: "input" };
const standIns = {
  "stand-in-dash": behaviour(set("go", "into", "metres * 2"), { metres: input, into: input }),
  "stand-in-near": behaviour(check("near", "limit > 3"), { limit: input }),
};
const guard = behaviour(
  parent(
    "root",
    "sequence",
    check("can", "canReach(point(2, 0), stamina)"),
    node("near", "is-near", { limit: 4 }),
    node("run", "dash", { metres: { expr: "stamina" }, into: "n" }),
  ),
  { n: 0 },
);

function filesOf(behaviours, declared = catalogue) {
  const documents = [
    ["game.catalogue.json", declared],
    ...Object.entries({ ...standIns, ...behaviours }).map(([name, each]) => [`${name}.behaviour.json`, each]),
  ];
  return documents.map(([path, document]) => readProjectFile(path, JSON.stringify(document)));
}

const messagesOf = (...args) => checkAll(filesOf(...args)).map(({ severity, message }) => `${severity}: ${message}`);
const project = assembleProject(filesOf({ guard }));
const exported = Object.fromEntries(exportedFiles(project).map(({ path, text }) => [path, text]));

test("stand-ins play them in the preview", () => {
  const lines = [...traceBehaviour(project, "guard", { ticks: 9, dt: 0.1 })];
  expect(messagesOf({ guard })).toEqual([]);
  expect([lines[0].variables, lines[0].status, lines[8].status]).toEqual([{ stamina: 9, n: 18 }, "success", "failure"]);
});

describe.each([
  ["load", (options) => load(exported["bundle.json"], options)],
  ["loadPrograms", (options) => loadPrograms(exported["programs.txt"], options)],
])("%s", (_name, open) => {
  const handlers = { conditions: { "is-near": () => true }, actions: { dash: () => "success" } };

  test("asks a sense once a tick, and a query with its parameters in their order", () => {
    const asked = [];
    const game = open({
      ...handlers,
      senses: { stamina: (body) => asked.push("stamina") && body.stamina },
      queries: { canReach: ({ agent }, params) => asked.push([agent.id, structuredClone(params)]) > 0 },
    });
    expect(game.add("guard", { body: { stamina: 7 } }).tick(0.1)).toBe("success");
    expect(asked).toEqual(["stamina", [1, { to: [2, 0], by: 7 }]]);
  });

  test("takes the empty value from one that throws or answers wrongly, and reports it", () => {
    const reports = [];
    const senses = { stamina: () => "tired" };
    const queries = { canReach: () => Promise.resolve(true) };
    const agent = open({ ...handlers, senses, queries, onReport: ({ message }) => reports.push(message) }).add("guard");
    expect([agent.tick(0.1), agent.get("stamina")]).toEqual(["failure", 0]);
    expect(reports).toEqual([
      expect.stringContaining("must answer with a number"),
      expect.stringContaining("canReach()"),
    ]);
  });

  test("names those that the game has not given, but none that nothing reads", () => {
    expect(() => open(handlers)).toThrow(expect.objectContaining({ missing: ["canReach", "stamina"] }));
  });
});

test("stand-ins are not exported, and the bindings know the rest", () => {
  expect(exported["bundle.json"]).not.toMatch(/stand-?in/i);
  expect(exported["bindings.ts"]).toMatch(/stamina: number[\s\S]*to: \[x: number, y: number\];\s*by: number/);
});

test.each([
  [
    { "stand-in-dash": behaviour(node("again", "dash", { metres: 1, into: "into" }), { into: input }) },
    catalogue,
    "stand-in-dash → stand-in-dash",
  ],
  [
    {},
    {
      ...catalogue,
      senses: { a: { type: "number", standIn: { expr: "b" } }, b: { type: "number", standIn: { expr: "a" } } },
    },
    "a → b → a",
  ],
])("a circle of stand-ins is an error: %#", (behaviours, declared, way) => {
  expect(messagesOf(behaviours, declared)).toContain(`error: These stand-ins go round in a circle: ${way}.`);
});

test("a stand-in that is missing is one error", () => {
  const declared = { ...catalogue, nodes: [{ type: "leap", standIn: { behaviour: "nowhere" } }] };
  expect(messagesOf({}, declared).filter((message) => message.includes("nowhere"))).toEqual([
    'error: There is no behaviour "nowhere".',
  ]);
});

const token = (id, params, child) => node(id, "token", { name: "melee", ...params }, child);
const lone = (state, ...others) => machine("root", [{ id: "a", ...state }, ...others]);

test.each([
  [set("root", "n", "event.amount"), "warning: event.amount is always empty here: no event leads"],
  [
    lone({ transitions: [{ id: "t", on: "hit", when: "event.place.x > 1" }] }),
    'warning: event.place is always empty here: "hit" does not carry it',
  ],
  [lone({ transitions: [{ id: "t", on: "hit", when: "event.amount > 1", for: 1 }] }), 'error: A "when" with "for"'],
  [node("root", "think-every", {}, node("hear", "wait-for", { event: "hit" })), 'warning: "hear" misses the ticks'],
  [node("root", "think-every", {}, set("fill", "n", "n + dt()")), "warning: dt() misses the ticks"],
  [token("root", {}, token("inner", {}, wait("w"))), 'error: The token "melee" is inside another'],
  [
    token("root", {}, token("inner", { name: "shout", waits: true }, wait("w"))),
    'warning: The token "shout" waits while',
  ],
  [
    node("root", "for-each", { list: "seen", variable: "n" }, node("wipe", "clear", { list: "seen" })),
    'warning: "wipe" changes "seen"',
  ],
  [lone({ committed: true }), 'warning: "a" is committed and has no way out'],
  [lone({ committed: true, kind: "final" }), "error: A final state cannot be committed"],
  [set("root", "n", "seen + 1"), 'error: "seen" is a list'],
  [set("root", "seen", "1"), "must hold a single value"],
  [node("root", "add-item", { list: "seen", value: "'x'" }), "needs a number"],
  [check("root", "holders('mele') > 0"), 'warning: No Take turns node has the name "mele"'],
])("the checks find fault %#", (root, words) => {
  expect(messagesOf({ main: behaviour(root, { n: 0, seen: { type: "list" } }) })).toEqual([
    expect.stringContaining(words),
  ]);
});

test("the checks let a state inside one that an event enters read that event", () => {
  const inner = { id: "b", states: [{ id: "c", enter: [set("note", "n", "event.amount")] }] };
  expect(
    messagesOf({ main: behaviour(lone({ transitions: [{ id: "t", on: "hit", to: "b" }] }, inner), { n: 0 }) }),
  ).toEqual([]);
});
