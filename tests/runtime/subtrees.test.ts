import { expect, test } from "vitest";
import { behaviour, check, node, parent, play, set, wait } from "./builders.ts";

const input = (value) => ({ type: "number", default: value, scope: "input" });
const call = (id, name, params = {}) => node(id, "subtree", { behaviour: name, ...params });
const bump = behaviour(
  parent("both", "sequence", set("own", "calls", "calls + 1"), set("out", "total", "total + step * calls")),
  {
    calls: 0,
    total: input(0),
    step: input(1),
  },
);

test("an input is the caller's variable of that name, or the one that it is given", () => {
  const root = parent("root", "sequence", call("a", "bump"), call("b", "bump", { total: { expr: "other" }, step: 10 }));
  const { agent, tick } = play(behaviour(root, { total: 0, other: 0, calls: 50 }), { behaviours: { bump } });
  tick();
  tick();
  expect(["total", "other", "calls"].map((name) => agent.get(name))).toEqual([3, 30, 50]);
});

test("a look-ahead sees an input as entering would set it", () => {
  const flee = behaviour(parent("flee", "sequence", check("near", "gap < 5"), wait("run")), { gap: input(99) });
  const root = parent(
    "root",
    "reactive-selector",
    call("danger", "flee", { gap: { expr: "distance / 2" } }),
    wait("idle"),
  );
  const { agent, tick } = play(behaviour(root, { distance: 20 }), { behaviours: { flee } });
  tick();
  agent.set("distance", 8);
  expect(tick().log).toEqual([
    "exit idle halted",
    "enter danger",
    "enter flee",
    "enter near",
    "exit near success",
    "enter run",
  ]);
});

test("recursion is refused at load", () => {
  const behaviours = { other: behaviour(call("back", "main")) };
  expect(() => play(behaviour(call("root", "other")), { behaviours })).toThrow(
    "Subtree recursion: main → other → main.",
  );
});

test("subtrees that multiply without bound are refused, not built", () => {
  const twice = (name) => behaviour(parent("root", "sequence", call("a", name), call("b", name)));
  const behaviours = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`b${i}`, twice(`b${i + 1}`)]));
  behaviours.b40 = behaviour(wait("end"));
  expect(() => play(twice("b0"), { behaviours })).toThrow("over 200000 nodes and states");
});
