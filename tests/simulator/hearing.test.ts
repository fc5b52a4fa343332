import { expect, test } from "vitest";
import { Simulation } from "../../simulator/index.ts";
import { sampleProject } from "../samples/sample.ts";

test("a shot is heard by the other team, where a silent body is not", () => {
  const simulation = new Simulation(sampleProject("toolbox"), { scenario: "senses-hearing" });
  const { game } = simulation;
  const clumsy = game.actors.find(({ casting }) => casting.name === "clumsy");
  const stateOf = (name) => simulation.frame().agents.find(({ id }) => id === name).state;
  for (let i = 0; i < 20; i++) simulation.step();
  expect(stateOf("round-the-corner")).toBe("Doze");
  const shot = {
    kind: "laser",
    x: clumsy.x,
    y: clumsy.y,
    vx: -9,
    vy: 0,
    gravity: 0,
    blast: 0,
    damage: 1,
    secondsLeft: 1,
  };
  game.fire(clumsy, shot as never);
  simulation.step();
  expect([stateOf("round-the-corner"), stateOf("next-door")]).toEqual(["Alert", "Doze"]);
});
