import { expect, test } from "vitest";
import { Debugger } from "../../../debugger/index.ts";
import { workingOf } from "../../../runtime/debug.ts";
import { arena, arenaProject, steer } from "./arena.ts";

const seek = (id, target, params = {}) => ({ ...steer("seek", { target, ...params }), id, name: id });
const [east, north, west] = [seek("East", [1e6, 50]), seek("North", [50, 1e6]), seek("West", [-1e6, 50])];

function after(seconds, root, kind = "kinematic walker") {
  const { simulation, actors, run } = arena(kind, [{ at: [50, 50], root }]);
  const isDone = run(seconds);
  const rows = workingOf(simulation.game.agentOf(actors[0])).find(({ id }) => id === root.id)?.rows ?? [];
  return {
    isDone,
    velocity: [actors[0].vx, actors[0].vy].map((part) => Number(part.toFixed(2)) + 0),
    marks: Object.fromEntries(rows.filter(({ marked }) => marked).map(({ label, marked }) => [label, marked])),
  };
}

test.each(["walker", "kinematic walker"])("a blend gives a %s the weighted mean of the wanted velocities", (kind) => {
  const root = steer("blend", {}, seek("East", [1e6, 50], { weight: 2 }), north);
  expect(after(2, root, kind)).toMatchObject({ velocity: [4, 2] });
});

test("a blend hears nodes under decorators and other blends", () => {
  const inner = { ...steer("blend", { weight: 2 }, steer("guard", { when: "true" }, east)), id: "inner" };
  expect(after(1, steer("blend", {}, inner, north)).velocity).toEqual([4, 2]);
});

test("a priority obeys the first child that asks for anything", () => {
  const idle = steer("flee", { target: [0, 0], range: 5 });
  const { velocity, marks } = after(1, steer("steer-priority", {}, idle, north, east));
  expect(velocity).toEqual([0, 6]);
  expect(marks).toEqual({ North: "in control" });
});

test("a child whose target is missing leaves the others running, and avoiding alone does not keep a blend alive", () => {
  expect(after(1, steer("blend", {}, steer("pursue"), east)).velocity).toEqual([6, 0]);
  const lost = steer("invert", {}, steer("blend", {}, steer("pursue"), steer("avoid-walls")));
  expect(after(1, lost).isDone).toBe(true);
});

test("forces are marked when they undo each other, and not in a steady compromise", () => {
  expect(after(2, steer("blend", {}, east, west)).marks).toEqual({ East: "cancels out", West: "cancels out" });
  expect(after(2, steer("blend", {}, east, north), "walker").marks).toEqual({});
});

test("the debugger marks an agent that is held still by its forces, and says why", () => {
  const session = new Debugger(arenaProject("walker", [{ at: [50, 50], root: steer("blend", {}, east, west) }]));
  while (session.tick < 240) session.step();
  expect(session.timeline.troubles).toMatchObject([
    { text: "Stands still: the forces of “East” and “West” cancel out.", element: { id: "blend" } },
  ]);
  expect(session.inquiry.why("a0", 100).map(({ text }) => text)).toContainEqual(
    expect.stringContaining("the forces of “East” and “West” cancel out"),
  );
});
