import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { activePath, deepestLine } from "../../../renderer/model/graph/active-path.ts";

const read = (name) => [name, JSON.parse(readFileSync(`samples/car/behaviours/${name}.behaviour.json`, "utf8"))];
const inWords = (steps) =>
  steps.map(({ name, inner }) => (inner.length ? `${name}(${inWords(inner)})` : name)).join(", ");
const refs = (text) => text.split(" ").map((each) => ({ behaviour: each.split("/")[0], id: each.split("/")[1] }));

test("the racer's path runs through its tree into the machine in another file", () => {
  const behaviour = new Map(["racer", "speed-machine"].map(read));
  const machine = behaviour.get("speed-machine").root;
  const state = machine.states.find(({ name }) => name === "Standby");
  const active = refs(
    `racer/racer racer/race racer/drive racer/steer racer/work-pedals speed-machine/${machine.id} speed-machine/${state.id} racer/main-road`,
  );
  const steps = activePath({ behaviour }, active);
  expect(inWords(steps)).toBe("Race(Drive(Steer along the route, Work the pedals(Standby)), Main road)");
  expect(deepestLine(steps).at(-1)).toMatchObject({ behaviour: "speed-machine", card: state.id });
});

test("two calls of one subtree each keep their own work", () => {
  const call = (id) => ({ id, name: id, type: "subtree", params: { behaviour: "b" } });
  const behaviour = new Map([
    ["a", { root: { id: "both", type: "parallel", children: [call("left"), call("right")] } }],
    ["b", { root: { id: "s", type: "sequence", children: ["x", "y"].map((id) => ({ id, name: id, type: "wait" })) } }],
  ]);
  const steps = activePath({ behaviour }, refs("a/both a/left b/s b/x a/right b/s b/y a/deleted"));
  expect(inWords(steps)).toBe("Parallel(left(Sequence(x)), right(Sequence(y)))");
});
