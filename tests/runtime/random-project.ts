// Valid behaviours that use all of the language, from a seed: for comparing runtimes, and for saves.

import { advanceStream, seedStream, streamValue } from "../../runtime/maths.ts";
import { addToProject, withData } from "./random-additions.ts";

export function diceFor(seed) {
  let state = seedStream(seed, 0);
  function roll(sides) {
    state = advanceStream(state);
    return Math.floor(streamValue(state) * sides);
  }
  const pick = (options) => options[roll(options.length)];
  const some = (most, make) => Array.from({ length: roll(most + 1) }, make);
  return { roll, pick, some, maybe: (value, oneIn = 2) => (roll(oneIn) === 0 ? value : undefined) };
}

const EVENTS = ["hit", "hit.hard", "calm", "ping"];
const COMPOSITES = [
  "sequence",
  "selector",
  "reactive-sequence",
  "reactive-selector",
  "parallel",
  "if-else",
  "follow-up",
];

const VARIABLES = {
  a: { type: "boolean" },
  b: { type: "boolean", default: true },
  n: { type: "number" },
  m: { type: "number", default: 2.5 },
  mood: { type: "text", default: "calm" },
  p: { type: "point", default: [3, 4] },
  who: { type: "entity" },
  ours: { type: "number", scope: "team", default: 1 },
  home: { type: "point", scope: "world" },
};

class Grower {
  ids = 0;
  /** Those that `in()` may name. */
  states = [];

  constructor(dice, options, callees) {
    Object.assign(this, { dice, options, callees });
  }

  make = (type, params = {}, children = undefined) => ({ id: `n${this.ids++}`, type, params, children });
  seconds = () => this.dice.pick([0.1, 0.3, 0.5, { expr: "random(0, 0.4)" }, { expr: "n / 10" }, 0]);

  number(depth = 1) {
    const { pick } = this.dice;
    const inner = () => this.number(depth - 1);
    if (depth === 0) return pick(["n", "m", "ours", "p.x", "home.y", "0", "1", "2.5", "-3"]);
    return pick([
      inner,
      inner,
      () => `(${inner()} ${pick(["+", "-", "*", "/", "%"])} ${inner()})`,
      () => `${pick(["abs", "sign", "floor", "ceil", "round", "sqrt", "exp", "sin", "cos"])}(${inner()})`,
      () => `${pick(["min", "max", "pow", "turn"])}(${inner()}, ${inner()})`,
      () => `${pick(["clamp", "lerp", "max"])}(${inner()}, ${inner()}, ${inner()})`,
      () => `${pick(["distance", "direction"])}(${this.point(depth - 1)}, ${this.point(depth - 1)})`,
    ])();
  }

  point(depth = 1) {
    const { pick } = this.dice;
    if (depth === 0) return pick(["p", "home", "point(n, 1)", "point(p.y, p.x)", "who"]);
    const inner = () => this.point(depth - 1);
    return pick([
      inner,
      () => `(${inner()} ${pick(["+", "-"])} ${inner()})`,
      () => `(${inner()} ${pick(["*", "/"])} ${this.number(0)})`,
    ])();
  }

  condition(depth = 1) {
    const { pick } = this.dice;
    const inner = () => this.condition(depth - 1);
    return pick([
      () => pick(["a", "b", "a", "b", "not a", "n > 2", "n % 2 == 0", "true"]),
      () => pick(["a", "not b", "mood == 'calm'", "who != none", "p == home", "a == b", "2 <= n"]),
      () => `${this.number()} ${pick(["<", "<=", ">", ">=", "==", "!="])} ${this.number()}`,
      () => (this.states.length > 0 ? `in('${pick(this.states)}')` : "b"),
      () => (depth > 0 ? pick([`(${inner()} and ${inner()})`, `(${inner()} or ${inner()})`, `not (${inner()})`]) : "a"),
    ])();
  }

  assignment() {
    const { pick } = this.dice;
    return pick([
      () => ({ variable: "n", value: pick(["(n + 1) % 7", "floor(random(0, 7))"]) }),
      () => ({ variable: pick(["m", "ours"]), value: `clamp(${this.number(2)}, -9, 9)` }),
      () => ({ variable: "mood", value: pick(["'calm'", "'angry'"]) }),
      () => ({ variable: "p", value: `${this.point()} / 4` }),
      () => ({ variable: "home", value: "point(n, m)" }),
      () => ({ variable: "b", value: this.condition() }),
    ])();
  }

  leaf = () => {
    const { make, dice } = this;
    const { pick, maybe } = dice;
    const audience = () => pick([{}, {}, { to: "team" }, { to: "everyone" }, { target: { expr: "who" } }]);
    return pick([
      () => make("wait", { seconds: this.seconds() }),
      () => make("wait", { seconds: this.seconds() }),
      () => make("condition", { when: this.condition() }),
      () => make("set", this.assignment()),
      () => make("send", { event: pick(EVENTS), delay: maybe(0.25), ...audience() }),
      () =>
        pick([
          make("raise", { event: "ping" }),
          make("cue", { name: { expr: "mood" } }),
          make("succeed"),
          make("fail"),
        ]),
      () =>
        this.options.supplied
          ? pick([make("work", { ticks: { expr: "n" }, into: "m" }), make("lucky")])
          : make("succeed"),
    ])();
  };

  decorator(child) {
    const { pick, maybe } = this.dice;
    const [type, params] = pick([
      ["guard", { when: this.condition() }],
      ["guard", { when: this.condition() }],
      ["timeout", { seconds: this.seconds() }],
      ["cooldown", { seconds: this.seconds() }],
      ["repeat", { times: maybe(2), atOnce: maybe(true) }],
      ["retry", { attempts: maybe(2), atOnce: maybe(true) }],
      ["limit", { times: pick([2, { expr: "n" }]) }],
      ["invert", {}],
      ["once", { afterwards: pick(["skipped", "same-result"]) }],
      ["precondition", { when: this.condition() }],
      [
        "precondition",
        {
          when: this.condition(),
          otherwise: pick(["skipped", "failure", "success", "running"]),
          asks: pick(["on-entry", "every-tick", "latched"]),
        },
      ],
      ["always", { result: pick(["success", "failure"]) }],
      ["chance", { percent: pick([30, { expr: "n * 15" }]) }],
      ["think-every", { ticks: pick([2, 3]) }],
    ]);
    return this.make(type, params, [child]);
  }

  fuzzy() {
    const { pick, maybe } = this.dice;
    const set = (name, from, fullFrom, fullTo, to) => ({ name, from, fullFrom, fullTo, to });
    const term = () => pick(["low", "mid", "high", "near"]);
    const rule = () => ({
      first: term(),
      connective: pick(["is", "not", "and", "and not", "or", "xor", "nor", "nand"]),
      second: term(),
      third: maybe(term()),
      result: pick(["little", "much"]),
    });
    return this.make("fuzzy", {
      inputs: [
        { value: { expr: "n" }, sets: [set("low", 0, 0, 1, 3), set("mid", 1, 3, 3, 5), set("high", 4, 6, 6, 6)] },
        { value: { expr: this.number() }, sets: [set("near", -2, 0, 1, 4)] },
      ],
      outputs: [
        {
          variable: maybe("m", 1),
          method: pick(["blend", "centroid", "strongest"]),
          sets: [set("little", 0, 1, 1, 4), { ...set("much", 2, 5, 6, 8), variable: maybe("ours") }],
        },
      ],
      rules: [rule(), rule(), rule()],
      once: maybe(true),
    });
  }

  decision(tree) {
    const { pick, maybe, some, roll } = this.dice;
    const amount = () => pick([0, 1, 2, { expr: "n" }, { expr: "m" }]);
    const branches = (type, params) =>
      [tree(), tree(), ...some(1, tree)].map((child) => (roll(6) ? this.make(type, params(), [child]) : child));
    const curve = () =>
      [
        { x: 0.2, y: 0.9 },
        { x: 0.5, y: 0.1 },
        { x: 0.8, y: 1 },
      ].slice(roll(4));
    const consideration = () => ({ input: { expr: this.number() }, from: 0, to: pick([6, 0]), curve: curve() });
    const change = () => ({ variable: pick(["m", "ours"]), by: pick([-3, -1, 1, { expr: "-n" }]) });
    const retry = () => maybe(pick([0, 0.3]));
    return pick([
      () =>
        this.make(
          "decide",
          { recheck: maybe(false) },
          branches("way", () => ({ when: roll(4) ? this.condition() : undefined })),
        ),
      () =>
        this.make(
          "random-selector",
          { hold: maybe(this.seconds()) },
          branches("weighted", () => ({ weight: amount() })),
        ),
      () => this.make("random-sequence", {}, [tree(), tree(), ...some(1, tree)]),
      () =>
        this.make(
          "utility-selector",
          { inertia: maybe(0.5), retry: retry() },
          branches("option", () => ({ bid: amount(), considerations: some(2, consideration) })),
        ),
      () =>
        this.make(
          "goals",
          {
            needs: [{ variable: "m", growth: 2 }, { variable: "ours" }],
            pick: pick(["urgency", "discontentment", "timed"]),
            retry: retry(),
          },
          branches("goal-action", () => ({
            when: maybe(this.condition()),
            changes: some(2, change),
            duration: roll(3),
            applies: maybe(false, 4),
          })),
        ),
      () => this.fuzzy(),
    ])();
  }

  tree(depth) {
    const { pick, roll, some, maybe } = this.dice;
    const inner = () => this.tree(depth - 1);
    const kind = depth > 0 ? roll(9) : 0;
    if (kind === 0) return this.leaf();
    if (kind === 1) return this.chart(depth - 1);
    if (kind === 2) return this.decision(inner);
    if (kind === 3 && this.callees.length > 0) {
      const given = pick([undefined, { expr: "m" }, { expr: "n + 1" }, 4]);
      return this.make("subtree", { behaviour: pick(this.callees), n: given, who: maybe(null) });
    }
    if (kind < 6) return this.decorator(inner());
    const type = pick([...COMPOSITES, ...(this.options.supplied ? ["eager", "race"] : [])]);
    const params = {
      sequence: { resumes: maybe(true, 3) },
      parallel: pick([
        { policy: pick(["all", "any", "first"]) },
        { policy: "count", successes: 2, failures: 1 + roll(2) },
      ]),
      "if-else": { asks: pick(["on-entry", "every-tick"]) },
      "follow-up": { after: pick(["either", "success", "failure", "halted"]) },
    }[type];
    const check = () => this.make("condition", { when: this.condition() });
    return this.make(type, params, [...some(1, check), inner(), ...some(2, inner)]);
  }

  chart(depth) {
    const { pick, roll, some, maybe } = this.dice;
    const isScxml = roll(3) === 0;
    const all = [];
    const inside = (state) => (state.states ?? []).flatMap((child) => [child, ...inside(child)]);
    const action = () => (roll(8) ? this.leaf() : this.tree(1));
    const state = (levels, parent) => {
      const made = {
        id: `s${this.ids++}`,
        enter: some(1, action),
        exit: some(1, action),
        do: roll(2) ? this.tree(depth) : undefined,
      };
      all.push({ state: made, parent });
      this.states.push(made.id);
      const kind = roll(levels > 0 ? 9 : 4);
      if (kind === 3 && roll(2) && (parent || roll(3) === 0))
        Object.assign(made, { kind: "final", result: maybe("failure") });
      if (kind < 4) return made;
      made.kind = kind < 6 ? "parallel" : undefined;
      made.states = [state(levels - 1, made), state(levels - 1, made)];
      const start = () => maybe(pick(inside(made).filter((each) => each.kind !== "history")).id, 3);
      for (const history of some(2, () => ({
        id: `h${this.ids++}`,
        kind: "history",
        deep: roll(2) === 1,
        initial: start(),
      }))) {
        made.states.push(history);
        all.push({ state: history, parent: made });
      }
      made.initial = roll(4) ? start() : pick(made.states).id;
      return made;
    };
    const states = [state(3), state(1), ...some(1, () => state(1))];
    // A history that is targeted from inside its parent is rare by chance, and has rules of its own.
    const targetsFrom = (source) => {
      const histories = all.filter(({ state, parent }) => state.kind === "history" && inside(parent).includes(source));
      const regions = pick(all.filter(({ state }) => state.kind === "parallel"))?.state.states.slice(0, 2);
      const kind = roll(10);
      if (kind === 0) return undefined;
      if (kind < 3 && histories.length > 0) return pick(histories).state.id;
      if (kind === 3 && regions) return regions.map((region) => pick([region, ...inside(region)]).id);
      return pick(all).state.id;
    };
    const transition = (source) => {
      const onEvent = () => ({
        on: pick([...EVENTS, ["calm", "ping"], "*", "done.state"]),
        when: maybe(this.condition(), 3),
      });
      // Under `scxml` rules a condition alone would mostly go round without end.
      const trigger = pick([
        () => (isScxml && roll(40) ? onEvent() : { when: this.condition() }),
        onEvent,
        () => ({ after: isScxml ? 0.2 : this.seconds() }),
        () => ({ when: this.condition(), for: isScxml ? 0.1 : this.seconds() }),
        () => ({ done: pick(["any", "success", "failure"]), on: isScxml ? "hit" : undefined }),
      ])();
      return {
        id: `t${this.ids++}`,
        to: targetsFrom(source),
        internal: roll(4) === 3,
        actions: some(1, action),
        ...trigger,
      };
    };
    for (const { state } of all) if (state.kind !== "history") state.transitions = some(2, () => transition(state));
    const transitions = roll(3) ? [] : [transition(), ...some(1, () => transition())];
    return {
      ...this.make("machine", isScxml ? { rules: "scxml" } : {}),
      initial: maybe(pick(all).state.id, 4),
      states,
      transitions,
    };
  }
}

/** `main`, and the subtrees that it may run. With `supplied` they use `suppliedNodes`, and with `additions` all of the language. */
export function randomProject(seed, options = {}) {
  const dice = diceFor(seed);
  const file = (root, variables) => ({ format: "sortie.behaviour", version: 1, variables, root });
  const inputs = {
    n: { type: "number", scope: "input" },
    who: { type: "entity", scope: "input" },
    a: { type: "boolean", scope: "input" },
  };
  const part = file(new Grower(dice, options, []).tree(2), { ...VARIABLES, ...inputs });
  const grower = new Grower(dice, options, ["part"]);
  const main = file(dice.roll(2) ? grower.chart(1) : grower.tree(options.depth ?? 4), VARIABLES);
  if (options.additions) addToProject({ main, part }, dice);
  return JSON.parse(JSON.stringify({ main, part }));
}

/** What the game does to each agent before each tick. */
export function randomSteps(seed, ticks, agents = 1) {
  const { roll, pick, some } = diceFor(-seed);
  const forData = diceFor(seed + 2e6);
  const step = () => ({
    set: { a: roll(2) === 0, who: pick([null, 1, 2, 9]) },
    send: some(2, () => pick(EVENTS))
      .slice(roll(3))
      .map((name) => withData(name, forData)),
  });
  return Array.from({ length: ticks }, () => Array.from({ length: agents }, step));
}

export function applyStep(agent, { set, send }) {
  for (const [name, value] of Object.entries(set)) agent.set(name, value);
  for (const data of send) agent.send(data.event, data);
}
