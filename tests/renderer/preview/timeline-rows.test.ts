import { expect, test } from "vitest";
import { Debugger } from "../../../debugger/index.ts";
import { timelineRows } from "../../../renderer/model/run/timeline-rows.ts";
import { behaviour, machine, node, parent, wait } from "../../runtime/builders.ts";
import { worldProject } from "../../simulator/world.ts";

const lasting = (id, seconds) => node(id, "wait", { seconds });
const blink = parent("all", "sequence", lasting("before", 1.01), lasting("blink", 0.05), lasting("after", 9));
const toggling = (a, b, after) => [
  { id: a, transitions: [{ id: `${a}-${b}`, to: b, after }] },
  { id: b, transitions: [{ id: `${b}-${a}`, to: a, after }] },
];

function played(root, ticks) {
  const run = new Debugger(worldProject({ behaviour: behaviour(root) }));
  run.simulation.watch("enemy");
  run.seek(ticks);
  return run;
}

const rowsOf = (run, folds, view = {}) =>
  timelineRows(run, { from: 0, to: 300, pixels: 800, top: 0, bottom: 500, ...view }, folds).rows;
const labelsOf = (rows) => rows.map(({ name = "", spans }) => [name, ...spans.map(({ label }) => label)]);

test.each([
  ["a tree", blink],
  ["a state", machine("root", [{ id: "a", do: blink }, { id: "b" }])],
])("an action of 0.05 s in %s is drawn to the tick, and stepping stops at it", (_, root) => {
  const run = played(root, 0);
  const stops = [1, 1, -1].map((direction) => {
    run.stepToTransition("enemy", direction);
    return [run.tick, run.simulation.game.runtime.agents[0].active().at(-1).element.id];
  });
  expect(stops).toEqual([
    [62, "blink"],
    [65, "after"],
    [62, "blink"],
  ]);
  expect(rowsOf(run).at(-1).spans[1]).toMatchObject({ from: 62, to: 65, label: "blink", isLabelShown: false });
});

test("each level, region and inner machine has a lane, and they fold under the agent", () => {
  const regions = [
    { id: "legs", states: [{ id: "walk", do: wait("stroll") }, { id: "run" }] },
    { id: "arms", states: [{ id: "aim", do: machine("gun", toggling("load", "fire", 3)) }, { id: "rest" }] },
  ];
  const calm = {
    id: "calm",
    states: [{ id: "sit" }, { id: "stand" }],
    transitions: [{ id: "go", to: "alert", after: 1 }],
  };
  const run = played(machine("root", [calm, { id: "alert", kind: "parallel", states: regions }]), 300);
  expect(labelsOf(rowsOf(run))).toEqual([
    ["", "calm", "alert"],
    ["inside", "sit"],
    ["legs", "walk"],
    ["doing", "stroll"],
    ["arms", "aim"],
    ["aim", "load", "fire"],
  ]);
  expect(labelsOf(rowsOf(run, [["enemy", true]]))).toEqual([["", "calm", "alert"]]);
});

test("spans too short for their labels are one band, and keep their colours when zoomed in on", () => {
  const run = played(machine("root", toggling("Gas", "Brake", 0.1)), 300);
  const [band, ...others] = rowsOf(run)[0].spans;
  expect([band.label, band.isLabelShown, band.parts.length, others]).toEqual(["Gas · Brake", true, 50, []]);
  const near = rowsOf(run, [], { from: 7, to: 37 })[0].spans.filter(({ isLabelShown }) => isLabelShown);
  expect(near.slice(0, 2)).toMatchObject([
    { label: "Brake", colour: 1 },
    { label: "Gas", colour: 0 },
  ]);
});
