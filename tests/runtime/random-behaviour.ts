import fc from "fast-check";
import { behaviour } from "./builders.ts";

const CONDITIONS = ["a", "b", "not a", "a and b", "a or not b", "n > 2", "n % 2 == 0", "true"];
const EVENTS = ["hit", "hit.hard", "calm"];
const COMPOSITES = ["sequence", "selector", "reactive-sequence", "reactive-selector", "parallel"];

/** Grows a valid behaviour from a list of dice throws, which fast-check can shrink. */
function grow(throws) {
  let used = 0;
  let ids = 0;
  const roll = (sides) => (throws[used++] ?? 0) % sides;
  const pick = (options) => options[roll(options.length)];
  const some = (most, make) => Array.from({ length: roll(most + 1) }, make);
  const seconds = () => pick([0.1, 0.3, { expr: "random(0, 0.4)" }, 0]);
  const make = (type, params = {}, children = []) => ({ id: `n${ids++}`, type, params, children });

  const leaf = () =>
    pick([
      () => make("wait", { seconds: seconds() }),
      () => make("condition", { when: pick(CONDITIONS) }),
      () => make("set", { variable: "n", value: pick(["(n + 1) % 7", "floor(random(0, 7))"]) }),
      () => make("set", { variable: "mood", value: pick(["'calm'", "'angry'"]) }),
      () => make("send", { event: pick(EVENTS), delay: pick([0, 0.25]) }),
      () => make(pick(["succeed", "fail"])),
    ])();

  function tree(depth) {
    const kind = depth > 0 ? roll(5) : 0;
    if (kind === 0) return leaf();
    if (kind === 1) return chart(depth - 1);
    if (kind > 2) {
      const type = pick(COMPOSITES);
      const params = type === "parallel" ? { policy: pick(["all", "any", "first"]) } : {};
      return make(type, params, [tree(depth - 1), ...some(2, () => tree(depth - 1))]);
    }
    const [type, params] = pick([
      ["guard", { when: pick(CONDITIONS) }],
      ["timeout", { seconds: seconds() }],
      ["cooldown", { seconds: seconds() }],
      ["repeat", pick([{}, { times: 2 }])],
      ["retry", { attempts: 2 }],
      ["limit", { times: 2 }],
      ["invert", {}],
      ["always", {}],
    ]);
    return make(type, params, [tree(depth - 1)]);
  }

  function chart(depth) {
    const all = [];
    function state(levels) {
      const made = {
        id: `s${ids++}`,
        enter: some(1, leaf),
        exit: some(1, leaf),
        do: roll(2) ? tree(depth) : undefined,
      };
      all.push(made);
      const kind = roll(levels > 0 ? 7 : 4);
      if (kind === 3 && roll(2)) made.kind = "final";
      if (kind < 4) return made;
      made.kind = kind === 4 ? "parallel" : undefined;
      made.states = [state(levels - 1), state(levels - 1)];
      if (roll(2))
        all.push(made.states[made.states.push({ id: `h${ids++}`, kind: "history", deep: roll(2) === 1 }) - 1]);
      return made;
    }
    function transition() {
      const trigger = pick([
        { when: pick(CONDITIONS) },
        { on: pick(EVENTS) },
        { after: seconds() },
        { when: pick(CONDITIONS), for: seconds() },
        { done: "any" },
      ]);
      return {
        id: `t${ids++}`,
        to: roll(8) === 7 ? undefined : pick(all).id,
        internal: roll(4) === 3,
        actions: some(1, leaf),
        ...trigger,
      };
    }
    const states = [state(2), state(2), ...some(1, () => state(1))];
    for (const each of all) if (each.kind !== "history") each.transitions = some(2, transition);
    return { ...make("machine"), states, transitions: roll(4) === 3 ? [transition()] : [] };
  }

  return behaviour(roll(2) ? chart(2) : tree(4), { a: false, b: false, n: 0, mood: "" });
}

export const randomBehaviour = fc.array(fc.nat(839), { minLength: 600, maxLength: 600 }).map(grow);

/** What the game does before each tick. */
export const randomScript = fc.array(
  fc.record({ a: fc.boolean(), b: fc.boolean(), events: fc.subarray(EVENTS, { maxLength: 2 }) }),
  { minLength: 25, maxLength: 25 },
);

export function playStep(agent, { a, b, events }) {
  // Some behaviours double their events on every tick. Thousands more would show nothing new, and take minutes.
  const { queues } = agent.population.services;
  if (queues.countOf(agent) > 100) queues.clear(agent);
  agent.set("a", a);
  agent.set("b", b);
  for (const event of events) agent.send(event);
  return agent.tick(0.1);
}
