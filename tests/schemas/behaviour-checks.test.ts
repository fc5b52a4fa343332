import { describe, expect, test } from "vitest";
import { behaviour, check, machine, node, parent, set, wait } from "../runtime/builders.ts";
import { problemsIn } from "./problems.ts";

const problemsOf = (root, more) => problemsIn({ "main.behaviour.json": behaviour(root, { n: 0, a: false }, more) });
const from = (...transitions) => machine("root", [{ id: "idle", transitions }, { id: "chase" }]);
const go = (id, trigger) => ({ id, to: "chase", ...trigger });

test.each([
  [
    machine("root", [{ id: "chase", transitions: [{ id: "go", to: "chace" }] }]),
    'error: There is no state "chace" in this machine. Did you mean "chase"?',
  ],
  [machine("root", [{ id: "a" }], { initial: "b" }), 'error: There is no state "b" in this machine.'],
  [parent("root", "sequence", wait("same"), wait("same")), 'error: Duplicate id "same"'],
  [node("root", "sequense"), 'error: Unknown node type "sequense". Did you mean "sequence"?'],
  [set("root", "m", "1"), 'error: There is no variable "m".'],
  [set("root", "a", "n + 1"), 'error: This needs true or false, but "n + 1" is a number.'],
  [node("root", "wait"), 'error: "root" needs its "seconds" parameter'],
  [wait("root", "2"), 'error: "seconds" must be a number or { "expr": "…" }, not "2".'],
  [node("root", "repeat", { times: 0 }, wait("a")), 'error: "times" must be at least 1, not 0.'],
  [
    node("root", "parallel", { policy: "al" }),
    'error: "policy" must be one of all, any, first, count, not "al". Did you mean "all"?',
  ],
  [parent("root", "invert", wait("a"), wait("b")), 'error: "root" takes one child, not 2.'],
  [node("root", "hover"), "error: Hover needs the drone body, but this behaviour names no body."],
  [from(go("go", { for: 2 })), 'error: "for" needs a "when"'],
  [from({ id: "go", to: ["idle", "chase"] }), 'error: "idle" and "chase" cannot both be entered'],
  [
    machine("root", [
      { id: "a", transitions: [{ id: "t", to: "h" }] },
      { id: "h", kind: "history" },
    ]),
    'error: The history state "h" must be inside',
  ],
  [node("root", "subtree", { behaviour: "main" }), "error: Subtree recursion: main → main."],
  [node("root", "subtree", { behaviour: "mian" }), 'error: There is no behaviour "mian". Did you mean "main"?'],
  [from(), 'warning: "chase" is unreachable'],
  [from(go("go", { done: "any" })), 'warning: This transition can never be taken: "idle" has nothing to finish.'],
  [
    node("root", "wait", { seconds: 1, secnds: 2 }),
    'warning: Wait has no parameter "secnds", so it is ignored. Did you mean "seconds"?',
  ],
  [
    { ...wait("root"), disbled: true },
    'warning: Unknown field "disbled": it is kept, but ignored. Did you mean "disabled"?',
  ],
  [parent("root", "reactive-selector", wait("eager"), wait("b")), 'warning: "eager" is always ready'],
])("finds case %#", (root, problem) => {
  expect(problemsOf(root)).toEqual([expect.stringContaining(problem)]);
});

test("what is disabled counts as absent", () => {
  const broken = { id: "old", disabled: true, do: check("gone", "nonsense <") };
  expect(
    problemsOf(machine("root", [{ id: "idle", transitions: [{ id: "t", to: "old" }] }, broken], { initial: "old" })),
  ).toEqual([]);
});

test("steps after one that never succeeds", () => {
  expect(
    problemsOf(parent("root", "sequence", node("a", "chase"), node("b", "fire-laser")), { body: "drone" }),
  ).toEqual([expect.stringContaining('warning: "a" never succeeds, so the steps after it never run.')]);
});

test("a body's senses can be read but not set", () => {
  expect(problemsOf(check("root", "playerDistance < 30"), { body: "drone" })).toEqual([]);
  expect(problemsOf(set("root", "speed", "1"), { body: "drone" })).toEqual([
    expect.stringContaining('"speed" is a sense'),
  ]);
});

test("a state that is only a parent's unused default is unreachable, and other regions are not", () => {
  const both = {
    id: "both",
    kind: "parallel",
    states: [{ id: "gun", states: [{ id: "safe" }, { id: "firing" }] }, { id: "legs" }],
  };
  const root = machine("root", [{ id: "off", transitions: [{ id: "go", to: "firing" }] }, both]);
  expect(problemsOf(root)).toEqual([expect.stringContaining('"safe" is unreachable')]);
});

describe("shadowing", () => {
  test.each([
    [{}, { when: "a" }, true],
    [{ when: "n < 30" }, { when: "a and n < 10" }, true],
    [{ when: "a or n > 1" }, { when: "(a)" }, true],
    [{ on: "hit" }, { on: "hit.missile" }, true],
    [{ after: 1 }, { after: 2 }, true],
    [{ when: "n < 10" }, { when: "n < 30" }, false],
    [{ when: "n < 10" }, { when: "n <= 10" }, false],
    [{ when: "a", for: 2 }, { when: "a" }, false],
    [{ on: "hit" }, { on: "hitch" }, false],
    [{}, { on: "hit" }, false],
    [{ after: 2 }, { after: 1 }, false],
    [{ to: undefined }, {}, false],
  ])("%j over %j: %s", (higher, lower, isShadowed) => {
    const warning = 'warning: "low" is never taken: "high" comes first and always shadows it.';
    expect(problemsOf(from(go("high", higher), go("low", lower)))).toEqual(isShadowed ? [warning] : []);
  });

  test("a parent's transition shadows its child's", () => {
    const inner = [{ id: "one", transitions: [{ id: "low", to: "one", when: "a" }] }];
    const root = machine("root", [
      { id: "outer", states: inner, transitions: [go("high", { when: "a" })] },
      { id: "chase" },
    ]);
    expect(problemsOf(root)).toEqual([expect.stringContaining('"high" on "outer" comes first')]);
  });

  test("an any-state transition does not shadow those of its own target", () => {
    const states = [{ id: "chase", transitions: [{ id: "low", to: "chase", when: "a" }] }];
    expect(problemsOf(machine("root", states, { transitions: [go("high", { when: "a" })] }))).toEqual([]);
  });
});
