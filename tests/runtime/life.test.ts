// What a real game does to a runtime: calls from inside a tick, mass removals, floods and carelessness.
import { describe, expect, test, vi } from "vitest";
import { defineNode, load, Runtime } from "../../runtime/index.ts";
import { behaviour, check, logOf, machine, node, parent, play, set, statesOf, wait } from "./builders.ts";

const cue = (id) => node(id, "cue", { name: id });

/** Each of `actions` and `conditions` is declared, and every agent type is a behaviour. */
function gameOf(behaviours, options = {}) {
  const declared = (handlers = {}, kind) => Object.keys(handlers).map((type) => ({ type, kind }));
  const nodes = [...declared(options.actions, "action"), ...declared(options.conditions, "condition")];
  const bundle = { format: "sortie.bundle", version: 1, nodes, behaviours, agentTypes: {}, levels: {}, formations: {} };
  const reports = [];
  return { sortie: load(bundle, { onReport: (report) => reports.push(report), ...options }), reports };
}

describe("from inside a tick", () => {
  const walk = behaviour(
    machine("root", [
      { id: "a", transitions: [{ id: "go", to: "b", after: 0.2, actions: [cue("checkpoint")] }] },
      { id: "b", transitions: [{ id: "on", to: "c", after: 0.2, actions: [cue("died")] }] },
      { id: "c" },
    ]),
  );

  test.each(["snapshot", "restore"])("%s() is refused, and the tick goes on", (call) => {
    const { agent, reports, tick, runtime } = play(walk, { onCue: () => runtime[call](saved) });
    const saved = runtime.snapshot();
    for (let i = 0; i < 3; i++) tick();
    expect(reports.map(({ message }) => message)).toEqual([expect.stringContaining("Call it from afterTick")]);
    expect(statesOf(agent)).toEqual(["b"]);
  });

  test("afterTick saves and restores once every agent has had its tick", () => {
    let saved: string | undefined;
    const onCue = ({ id }, name) =>
      id === 1 &&
      runtime.afterTick(() => {
        if (name === "checkpoint") saved = JSON.stringify(runtime.snapshot());
        else runtime.restore(JSON.parse(saved));
      });
    const runtime = new Runtime({ behaviours: { walk }, onCue });
    const agents = [runtime.spawn("walk"), runtime.spawn("walk")];
    for (let i = 0; i < 5; i++) runtime.tick(0.1);
    expect(agents.map((agent) => [statesOf(agent), agent.clock.toFixed(1)])).toEqual(Array(2).fill([["b"], "0.3"]));
  });

  test("any agent can be looked at, and a shared variable that is set through another is seen at once", () => {
    const root = parent("root", "sequence", cue("look"), set("copy", "seen", "alarm"), wait("rest"));
    const main = behaviour(root, { seen: 0, alarm: { type: "number", scope: "team" } });
    const looks = [];
    const { agent, runtime, tick } = play(main, {
      onCue() {
        looks.push(agent.active().length, other.active().length);
        other.set("alarm", 7);
      },
    });
    const other = runtime.spawn("main");
    tick();
    expect([looks, agent.get("seen")]).toEqual([[1, 0], 7]);
  });
});

describe("resetting from a handler", () => {
  test.each([1, 2])("keeps what agent %i is given afterwards, and nothing from before", (id) => {
    const main = behaviour(parent("root", "sequence", cue("respawn"), wait("rest")), { hp: 10, ammo: 3, name: "" });
    const { runtime, tick } = play(main, {
      onCue() {
        const agent = runtime.agent(id);
        agent.set("ammo", 0);
        agent.send("old");
        agent.reset();
        agent.set("hp", 5);
        agent.set("name", "second");
        agent.send("born", { amount: 2, delay: 1 });
      },
    });
    runtime.spawn("main");
    tick();
    expect(["hp", "ammo", "name"].map((name) => runtime.agent(id).get(name))).toEqual([5, 3, "second"]);
    expect(runtime.snapshot().agents[id - 1].events).toEqual([{ name: "born", amount: 2, due: 1 }]);
  });
});

describe("removing", () => {
  test("every agent in a loop over them leaves none", () => {
    const { runtime } = play(behaviour(wait("root")));
    for (let i = 0; i < 9; i++) runtime.spawn("main");
    for (const agent of runtime.agents) agent.remove();
    expect(runtime.agents).toEqual([]);
  });

  const [die, next] = [node("die", "die"), cue("next")];
  test.each([
    ["a sequence", parent("root", "sequence", die, next)],
    ["a parallel", parent("root", "parallel", die, next)],
    ["a game's composite", parent("root", "each", die, next)],
    ["enter actions", machine("root", [{ id: "a", enter: [die, next], do: cue("work") }])],
    ["a tree as an action", machine("root", [{ id: "a", enter: [parent("both", "sequence", die, next)] }])],
    ["a do", machine("root", [{ id: "a", do: die, states: [{ id: "b", do: next }] }])],
    [
      "regions",
      machine("root", [
        {
          id: "all",
          kind: "parallel",
          states: [
            { id: "a", enter: [die] },
            { id: "b", enter: [next] },
          ],
        },
      ]),
    ],
    ...["game", "scxml"].map((rules) => [
      `an exit under ${rules} rules`,
      machine(
        "root",
        [
          { id: "a", exit: [die], transitions: [{ id: "go", to: "b", actions: [next] }] },
          { id: "b", enter: [cue("in")] },
        ],
        { params: { rules } },
      ),
    ]),
  ])("itself in %s, an agent starts nothing more, and each entry has its exit", (_, root) => {
    const about = { label: "", category: "actions", description: "", params: {} };
    const nodes = [
      defineNode({ ...about, type: "die", tick: ({ agent }) => agent.remove() ?? "success" }),
      defineNode({
        ...about,
        type: "each",
        children: "many",
        concurrent: true,
        tick: (run, { children }) => children.map((child) => run.tick(child))[0],
      }),
    ];
    const onCue = vi.fn();
    const { runtime, log, reports } = play(behaviour(root), { nodes, onCue });
    for (let i = 0; i < 2; i++) runtime.tick(0.1);
    const ids = (verb) => log.flatMap((line) => (line.startsWith(verb) ? line.split(" ")[1] : [])).sort();
    expect([onCue.mock.calls, runtime.agents, reports]).toEqual([[], [], []]);
    expect(ids("exit")).toEqual(ids("enter"));
  });

  test("itself, an agent still runs the exit actions of its states", () => {
    const cues = [];
    const main = behaviour(machine("root", [{ id: "a", do: cue("die"), exit: [cue("one"), cue("two")] }]));
    play(main, { onCue: (agent, name) => cues.push(name) && name === "die" && agent.remove() }).runtime.tick(0.1);
    expect(cues).toEqual(["die", "one", "two"]);
  });

  test("50,000 from one action takes no stack", () => {
    const nuke = ({ agent }) => {
      for (const each of agent.runtime.agents) each.remove();
      return "success";
    };
    const { sortie, reports } = gameOf({ main: behaviour(node("root", "nuke")) }, { actions: { nuke } });
    for (let i = 0; i < 50_000; i++) sortie.add("main");
    sortie.tick(0.1);
    expect([sortie.agents.length, reports]).toEqual([0, []]);
  });

  test("another that runs the same action leaves the handler its own call", () => {
    const seen = [];
    const fight = {
      tick(call) {
        if (call.body === "hunter" && call.elapsed > 0) sortie.agent(1).remove();
        seen.push(call.body);
        return "running";
      },
      exit: ({ body }) => seen.push(`exit ${body}`),
    };
    const fighter = behaviour(node("root", "fight"));
    const { sortie } = gameOf({ prey: fighter, hunter: fighter }, { actions: { fight } });
    for (const name of ["prey", "hunter"]) sortie.add(name, { body: name });
    for (let i = 0; i < 2; i++) sortie.tick(0.1);
    expect(seen.slice(2)).toEqual(["prey", "exit prey", "hunter"]);
  });

  test("frees an id for a new agent, which is ticked in its place", () => {
    const { runtime, agent } = play(behaviour(wait("root")));
    const others = [runtime.spawn("main"), runtime.spawn("main")];
    agent.remove();
    const reborn = runtime.spawn("main", { id: 1 });
    agent.remove();
    runtime.tick(1);
    expect(runtime.agents).toEqual([reborn, ...others]);
    expect(reborn.clock).toBe(1);
  });
});

describe("floods", () => {
  test("when 300 guards each alert their team, all hear all, and the game's own event too", () => {
    const transitions = [
      { id: "count", on: "alert", actions: [set("add", "heard", "heard + 1")] },
      { id: "fall", on: "die", to: "dead" },
    ];
    const states = [
      { id: "alive", enter: [node("shout", "send", { event: "alert", to: "team" })], transitions },
      { id: "dead" },
    ];
    const { runtime, agent, reports } = play(behaviour(machine("root", states), { heard: 0 }));
    for (let i = 1; i < 300; i++) runtime.spawn("main");
    runtime.tick(0.1);
    agent.send("die");
    runtime.tick(0.1);
    expect([agent.get("heard"), statesOf(agent), reports]).toEqual([299, ["dead"], []]);
  });

  test("the game's events are never dropped, and keep their order", () => {
    const { agent } = play(behaviour(wait("root")));
    const heard = [];
    agent.tracer.hear = (event) => heard.push(event);
    agent.send("last", 0.05);
    for (let i = 0; i < 20_000; i++) agent.send("noise");
    agent.send("die");
    agent.tick(0.1);
    expect([heard.length, ...heard.slice(-2)]).toEqual([20_002, "die", "last"]);
  });

  test("one report, however often and with whatever numbers, does not hide a later one", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    let calls = 0;
    const fault = () => {
      throw new Error(++calls <= 3000 ? `no path for unit ${calls}` : "out of ammo");
    };
    const { sortie } = gameOf({ main: behaviour(node("root", "fault")) }, { actions: { fault }, onReport: undefined });
    sortie.add("main");
    for (let i = 0; i <= 3000; i++) sortie.tick(0.1);
    expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("unit 1"), expect.stringContaining("out of ammo")]);
    warn.mockRestore();
  });
});

describe("careless games", () => {
  test("a team that is not text is refused, since no save with it would restore", () => {
    const { runtime, agent } = play(behaviour(wait("root")));
    expect(() => runtime.spawn("main", { team: 1 })).toThrow("A team's name must be text, not 1.");
    expect(runtime.restore(runtime.snapshot())).toEqual([]);
    expect(() => agent.send(undefined)).toThrow('"event" must be text, not undefined.');
  });

  test("an async condition fails, in a look-ahead too, and is reported", () => {
    const root = parent(
      "root",
      "reactive-selector",
      parent("flee", "sequence", node("hurt", "hurt"), wait("run")),
      wait("idle"),
    );
    const { sortie, reports } = gameOf({ main: behaviour(root) }, { conditions: { hurt: async () => false } });
    const agent = sortie.add("main");
    for (let i = 0; i < 2; i++) sortie.tick(0.1);
    expect(agent.active().at(-1).element.id).toBe("idle");
    expect(reports.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining("cannot be async")));
  });

  test("a locate that throws makes the entity far away, and starves nobody", () => {
    const states = [
      { id: "a", transitions: [{ id: "near", to: "b", when: "distance(foe, point(0, 0)) < 5" }] },
      { id: "b" },
    ];
    const locate = (id, place) => {
      if (id === 8) throw new Error("no such sprite");
      return Object.assign(place, { x: 1, y: 1 });
    };
    const { runtime, agent, reports } = play(behaviour(machine("root", states), { foe: null }), { locate });
    agent.set("foe", 8);
    runtime.spawn("main", { variables: { foe: 9 } });
    for (let i = 0; i < 2; i++) runtime.tick(0.1);
    expect(runtime.agents.flatMap(statesOf)).toEqual(["a", "b"]);
    expect(reports[0]).toMatchObject({ agent: 1, message: "locate threw: no such sprite" });
  });

  test("texts that nothing holds are let go, and those that something holds are kept", () => {
    const main = behaviour(
      machine("root", [
        { id: "a", transitions: [{ id: "t", to: "b", on: "late", when: "word == 'kept'" }] },
        { id: "b" },
      ]),
      {
        word: "",
        label: "",
        motto: { type: "text", scope: "team" },
      },
    );
    const { agent, runtime } = play(main);
    agent.set("word", "kept");
    agent.set("motto", "onward");
    agent.send("late.very", 5);
    for (let i = 0; i < 100_000; i++) agent.set("label", `label ${i}`);
    expect(runtime.services.texts.numbers.size).toBeLessThan(10_000);
    agent.tick(5);
    expect([statesOf(agent), agent.get("motto"), agent.get("label")]).toEqual([["b"], "onward", "label 99999"]);
  });

  test("a team's variables outlast its members, and emptied teams do not pile up", () => {
    const { runtime } = play(behaviour(wait("root"), { kills: { type: "number", scope: "team" } }));
    for (let i = 0; i < 10_000; i++)
      runtime.spawn("main", { team: `squad ${i}`, variables: { kills: i % 2 } }).remove();
    expect(runtime.snapshot().teams.length).toBe(2001);
    expect(runtime.spawn("main", { team: "squad 9001" }).get("kills")).toBe(1);
  });
});

describe("advance", () => {
  const ticker = behaviour(
    node("root", "repeat", {}, parent("beat", "sequence", wait("pause", 0.1), set("count", "n", "n + 1"))),
    { n: 0 },
  );

  test.each([24, 30, 60, 144, 1000])("gives the same run at %i frames a second", (rate) => {
    const [framed, stepped] = [play(ticker), play(ticker)];
    for (let frame = 0; frame < 60 * rate; frame++) framed.runtime.advance(1 / rate);
    for (let tick = 0; tick < 3600; tick++) stepped.runtime.tick(1 / 60);
    expect(framed.runtime.snapshot().agents).toEqual(stepped.runtime.snapshot().agents);
  });

  test("a step that throws leaves no time to catch up", () => {
    const { runtime } = play(ticker);
    for (let i = 0; i < 9; i++) expect(() => runtime.advance(0.25, () => JSON.parse(""))).toThrow();
    expect(runtime.advance(1 / 60)).toBe(1);
  });

  test("going back to a save from the same long frame does not make the frame longer", () => {
    const { runtime } = play(ticker);
    let [saved, steps] = [undefined, 0];
    const step = () => {
      if (++steps === 1) saved = runtime.snapshot();
      else if (steps < 99) runtime.restore(saved);
    };
    expect([runtime.advance(0.25, step), runtime.advance(1 / 60)]).toEqual([15, 1]);
  });

  test("is refused inside a tick, before any agent has had another", () => {
    const { runtime, reports, tick } = play(behaviour(cue("root")), { onCue: () => runtime.advance(0.1) });
    tick();
    expect(reports[0].message).toContain("advance() cannot be called inside a tick");
    expect(runtime.advance(0)).toBe(0);
  });

  test("calls the game before each tick, carries the remainder through a save, and bounds the catching up", () => {
    const { runtime, agent } = play(behaviour(check("root", "true")));
    const log = logOf(agent);
    expect(runtime.advance(0.025, (dt) => log.push(dt))).toBe(1);
    expect(log.slice(0, 2)).toEqual([1 / 60, "enter root"]);
    const saved = runtime.snapshot();
    expect([runtime.advance(0.01), runtime.advance(3600)]).toEqual([1, 15]);
    runtime.restore(saved);
    expect(runtime.advance(0.01)).toBe(1);
    expect(() => runtime.advance(Number.NaN)).toThrow("needs its length in seconds");
  });
});
