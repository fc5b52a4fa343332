import { expect, test } from "vitest";
import { behaviour, play } from "./builders.ts";

const jam = {
  name: "jam",
  params: ["number"],
  returns: "number",
  description: "Throws if its argument is not 0.",
  apply(values, at) {
    if (values[at] !== 0) throw new Error("It jammed.");
  },
};
const check = (id) => ({ id, type: "condition", params: { when: "jam(n) > 0" } });
const wait = (id) => ({ id, type: "wait", params: { seconds: 9 } });

test("a function that throws in a look-ahead gives the empty value and is reported, traced or not", () => {
  const inner = { id: "inner", type: "reactive-selector", children: [check("check"), wait("first")] };
  const root = { id: "root", type: "selector", children: [inner, wait("second")] };
  for (const isTraced of [true, false]) {
    const { agent, reports } = play(behaviour(root, { n: 0 }), { functions: [jam] });
    if (!isTraced) agent.tracer = undefined;
    agent.tick(0.1);
    agent.set("n", 1);
    expect(agent.tick(0.1)).toBe("running");
    expect(agent.active().map(({ element }) => element.id)).toEqual(["root", "inner", "first"]);
    expect(reports.map(({ message }) => message)).toEqual(["The function jam() threw: It jammed."]);
  }
});
