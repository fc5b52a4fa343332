// The corners of event data, lists, commitment, tokens, the background and height. tests/conformance has the rest.
import { describe, expect, test } from "vitest";
import { decisionNodes } from "../../runtime/decisions.ts";
import { Runtime } from "../../runtime/index.ts";
import { behaviour, check, machine, node, parent, play, set, wait } from "./builders.ts";

const throughJson = (saved) => JSON.parse(JSON.stringify(saved));
const committed = (element) => ({ ...element, committed: true });
const expr = (source) => ({ expr: source });
const numbers = (capacity, more = {}) => ({ type: "list", of: "number", capacity, ...more });

describe("event data", () => {
  const investigate = behaviour(
    machine("root", [
      { id: "idle", transitions: [{ id: "heard", on: "noise", to: "investigate" }] },
      {
        id: "investigate",
        states: [
          { id: "turn", transitions: [{ id: "turned", after: expr("event.amount"), to: "walk" }] },
          {
            id: "walk",
            enter: [set("aim", "goal", "event.place")],
            exit: [set("said", "word", "event.text")],
            transitions: [{ id: "again", on: "noise", to: "turn" }],
          },
        ],
      },
    ]),
    { goal: [0, 0], word: "" },
  );

  test("a state that is entered later takes its parent's event, even after a save", () => {
    const before = play(investigate);
    before.agent.send("noise", { place: [3, 4], amount: 0.2, text: "glass" });
    before.tick();
    const { runtime, agent, tick } = play(investigate);
    expect(runtime.restore(throughJson(before.runtime.snapshot()))).toEqual([]);
    expect([tick().states, tick().states, agent.get("goal")]).toEqual([["turn"], ["walk"], [3, 4]]);
    agent.send("noise", { text: "door" });
    tick();
    expect(agent.get("word")).toBe("glass");
  });

  test("it takes slots only where it is read", () => {
    const slotsOf = (value) => {
      const states = [{ id: "a", enter: [set("note", "n", value)], transitions: [{ id: "t", on: "hit", to: "a" }] }];
      return play(behaviour(machine("root", states), { n: 0 })).agent.population.program.size;
    };
    expect(slotsOf("event.amount")).toBe(slotsOf("1") + 1);
  });

  test("at the top of a subtree it is empty", () => {
    const call = node("call", "subtree", { behaviour: "part", given: expr("event.amount") });
    const part = behaviour(set("copy", "n", "event.amount * 100 + given"), {
      n: { type: "number", scope: "input" },
      given: { type: "number", scope: "input" },
    });
    const { agent, tick } = play(behaviour(node("hear", "on-event", { event: "hit" }, call), { n: 0 }), {
      behaviours: { part },
    });
    agent.send("hit", { amount: 7 });
    tick();
    expect(agent.get("n")).toBe(7);
  });

  test("under scxml rules a step without an event keeps the last, and a raised one has only its name", () => {
    const states = [
      { id: "a", transitions: [{ id: "hit", on: "hit", to: "b" }] },
      { id: "b", transitions: [{ id: "later", after: 0.1, to: "c" }] },
      {
        id: "c",
        enter: [set("kept", "n", "event.amount"), node("ping", "raise", { event: "ping" })],
        transitions: [{ id: "pong", on: "ping", to: "d" }],
      },
      { id: "d", enter: [set("none", "m", "event.amount"), set("named", "word", "event.name")] },
    ];
    const { agent, tick } = play(
      behaviour(machine("root", states, { params: { rules: "scxml" } }), { n: 0, m: 9, word: "" }),
    );
    agent.send("hit", { amount: 5 });
    tick();
    tick();
    expect(["n", "m", "word"].map((name) => agent.get(name))).toEqual([5, 0, "ping"]);
  });

  test("cancel leaves the game's event, even one that names the agent as its sender", () => {
    const root = parent(
      "root",
      "sequence",
      node("own", "send", { event: "x", delay: 1 }),
      node("drop", "cancel", { event: "x" }),
      wait("rest"),
    );
    const { agent, tick, runtime } = play(behaviour(root));
    agent.send("x", { sender: 1, delay: 2 });
    tick();
    expect(runtime.snapshot().agents[0].events).toEqual([{ name: "x", due: 2, sender: 1 }]);
  });

  test("a field of the wrong type is refused, and nothing is sent", () => {
    const { agent, runtime } = play(behaviour(wait("root")));
    expect(() => agent.send("hit", { amount: "5" })).toThrow('"amount" must be a number, not "5".');
    expect(runtime.snapshot().agents[0].events).toEqual([]);
  });

  test("a cue gives its data, or empty ones", () => {
    const heard = [];
    const root = parent(
      "root",
      "sequence",
      node("a", "cue", { name: "a" }),
      node("b", "cue", { name: "b", amount: 2, place: [1, 2] }),
    );
    play(behaviour(root), { onCue: (_agent, _name, data) => heard.push(data) }).tick();
    expect(heard).toEqual([
      { subject: null, amount: 0, place: [0, 0], text: "" },
      { subject: null, amount: 2, place: [1, 2], text: "" },
    ]);
  });

  test("a variable called event takes the name back", () => {
    const { agent, tick } = play(behaviour(set("root", "n", "event.x"), { event: [4, 5], n: 0 }));
    tick();
    expect(agent.get("n")).toBe(4);
    expect(() => play(behaviour(set("root", "n", "event.amount"), { event: 1, n: 0 }))).toThrow(
      "is a variable or sense",
    );
  });
});

describe("lists", () => {
  const add = node("add", "add-item", { list: "seen", value: "7" });

  test("a shared one is stored once, and its declarations must agree", () => {
    const sized = (capacity) => behaviour(add, { seen: numbers(capacity, { scope: "team" }) });
    const { runtime, agent } = play(sized(1024), { behaviours: { other: sized(8) } });
    runtime.spawn("main");
    runtime.tick(0.1);
    expect([agent.get("seen"), agent.population.program.size]).toEqual([[7, 7], 3]);
    expect(() => runtime.spawn("other")).toThrow("do not agree");
  });

  test("a spawn that is refused leaves a shared one as it was", () => {
    const { runtime, agent } = play(behaviour(wait("root"), { seen: numbers(2, { scope: "team" }), n: 0 }));
    expect(() => runtime.spawn("main", { variables: { seen: [1], n: "x" } })).toThrow('"n" must be a number');
    expect(agent.get("seen")).toEqual([]);
  });

  test("an input is the caller's own", () => {
    const part = behaviour(add, { seen: numbers(9, { scope: "input" }) });
    const main = (seen) =>
      behaviour(node("call", "subtree", { behaviour: "part", seen }), { mine: numbers(2, { default: [1, 2] }) });
    const { agent, tick } = play(main(expr("mine")), { behaviours: { part } });
    tick();
    expect(agent.get("mine")).toEqual([2, 7]);
    expect(() => play(main([1]), { behaviours: { part } })).toThrow("is a list of numbers, not [1]");
  });

  test.each(["agent", "world"])("a patch keeps the last items that fit in an %s list, and says so", (scope) => {
    const sized = (capacity) => play(behaviour(wait("root"), { seen: numbers(capacity, { scope }) }));
    const [before, after] = [sized(3), sized(2)];
    before.agent.set("seen", [1, 2, 3]);
    expect(after.runtime.restore(throughJson(before.runtime.snapshot()))).toMatchObject([
      { kind: "variable", id: "seen" },
    ]);
    expect(after.agent.get("seen")).toEqual([2, 3]);
  });

  test("a value that is too long, or names an entity twice, is refused", () => {
    const { agent } = play(behaviour(wait("root"), { seen: numbers(1), threat: { type: "tally" } }));
    expect(() => agent.set("seen", [1, 2])).toThrow("at most 1 item");
    expect(() =>
      agent.set("threat", [
        [1, 2],
        [1, 3],
      ]),
    ).toThrow("another entity each");
  });

  test("its texts outlast a sweep", () => {
    const { agent } = play(
      behaviour(wait("root"), {
        word: "",
        words: { type: "list", of: "text" },
        ours: { type: "list", of: "text", scope: "team" },
      }),
    );
    agent.set("words", ["mine"]);
    agent.set("ours", ["theirs"]);
    for (let i = 0; i < 20_000; i++) agent.set("word", `word ${i}`);
    expect([agent.get("words"), agent.get("ours")]).toEqual([["mine"], ["theirs"]]);
  });
});

describe("a committed node", () => {
  const swing = committed(wait("swing", 0.2));
  const flee = wait("flee");
  const under = {
    decide: parent("root", "decide", node("a", "way", { when: "scared" }, flee), node("b", "way", {}, swing)),
    utility: parent(
      "root",
      "utility-selector",
      node("a", "option", { bid: expr("if(scared, 9, 0)") }, flee),
      node("b", "option", { bid: 1 }, swing),
    ),
    random: node(
      "root",
      "random-selector",
      { hold: 0 },
      node("a", "weighted", { weight: expr("if(scared, 1, 0)") }, flee),
      node("b", "weighted", { weight: expr("if(scared, 0, 1)") }, swing),
    ),
    restarting: node(
      "root",
      "reactive-selector",
      { restarts: true },
      parent("a", "sequence", check("if", "scared"), flee),
      swing,
    ),
  };

  test.each(Object.keys(under))("holds a %s decision until it ends", (kind) => {
    const { agent, tick } = play(behaviour(under[kind], { scared: false }), { nodes: decisionNodes });
    tick();
    agent.set("scared", true);
    expect(tick().log).toEqual([]);
    expect(tick().log[0]).toBe("exit swing success");
    expect(tick().log).toContain("enter flee");
  });
});

describe("a token", () => {
  const turns = (params, more) =>
    behaviour(node("turn", "token", { name: "melee", waits: true, ...params }, wait("strike", 0.1)), more);
  const strikers = (runtime) => runtime.agents.filter((agent) => agent.active().length === 2).map(({ id }) => id);

  function squad(main) {
    const runtime = new Runtime({ behaviours: { main } });
    const agents = [1, 2, 3].map(() => runtime.spawn("main"));
    return { runtime, agents };
  }

  test("keeps its order through a save, and through a patch that leaves its name and scope", () => {
    const { runtime, agents } = squad(turns());
    for (const agent of agents.toReversed()) agent.tick(0);
    const saved = throughJson(runtime.snapshot());
    const next = squad(turns({ rest: 0 }, { added: 0 })).runtime;
    expect(next.restore(saved)).toEqual([]);
    next.agent(3).remove();
    next.tick(0);
    expect(strikers(next)).toEqual([2]);

    const renamed = squad(turns({ name: "shout" })).runtime;
    expect(renamed.restore(saved).map(({ id }) => id)).toContain("turn");
    renamed.tick(0);
    expect(strikers(renamed)).toEqual([1]);
  });

  test.each(["reset", "remove"])("%s frees a place that rests", (call) => {
    const { runtime, agents } = squad(turns({ rest: 9 }));
    for (let i = 0; i < 3; i++) runtime.tick(0.1);
    expect(strikers(runtime)).toEqual([]);
    agents[0][call]();
    agents[1].tick(0);
    expect(strikers(runtime)).toEqual([2]);
  });

  test("has a queue for each team", () => {
    const { runtime } = squad(turns());
    runtime.spawn("main", { team: "red" });
    runtime.tick(0);
    expect(strikers(runtime)).toEqual([1, 4]);
  });
});

test("a subtree's background runs while it does, and is halted after its root, the last first", () => {
  const part = behaviour(wait("work", 0.1), {}, { background: [wait("first"), wait("second")] });
  const { tick } = play(behaviour(node("call", "subtree", { behaviour: "part" })), { behaviours: { part } });
  expect(tick().log).toEqual(["enter call", "enter first", "enter second", "enter work"]);
  expect(tick().log).toEqual(["exit work success", "exit second halted", "exit first halted", "exit call success"]);
});

test("with noRepeat, the child that last succeeded comes only when no other is left", () => {
  const children = ["a", "b", "c"].map((id) => node(id, "succeed"));
  const firsts = (...given) => {
    const { tick } = play(behaviour(node("root", "random-selector", { noRepeat: true }, ...given)), {
      nodes: decisionNodes,
    });
    return Array.from({ length: 60 }, () => tick().log.at(-2));
  };
  const drawn = firsts(...children);
  expect([new Set(drawn).size, drawn.filter((each, at) => each === drawn[at + 1])]).toEqual([3, []]);
  expect(new Set(firsts(children[0], node("no", "fail")))).toEqual(new Set(["exit a success"]));
});

describe("with three dimensions", () => {
  const locate = (entity, position) =>
    Boolean(Object.assign(position, entity === 1 ? { x: 3, y: 4, z: 12 } : { x: 1, y: 1 }));

  test.each([
    ["n", "distance(who, point(0, 0))", 13],
    ["n", "groundDistance(who, point(0, 0, 5))", 5],
    ["n", "who.z + other.z", 12],
    ["p", "(who - p) * 2", [4, 4, 24]],
    ["b", "p == point(1, 2, 1)", false],
  ])("%s = %s", (variable, value, expected) => {
    const main = behaviour(set("root", variable, value), {
      n: 0,
      b: true,
      p: [1, 2],
      who: { type: "entity", default: 1 },
      other: { type: "entity", default: 2 },
    });
    const { agent, tick } = play(main, { dimensions: 3, locate });
    tick();
    expect(agent.get(variable)).toEqual(expected);
  });

  test("a project without them has no z", () => {
    expect(() => play(behaviour(set("root", "n", "p.z"), { n: 0, p: [1, 2] }))).toThrow('"dimensions": 3');
  });
});
