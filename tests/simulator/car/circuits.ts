import { Simulation } from "../../../simulator/index.ts";
import { sampleProject } from "../../samples/sample.ts";

export const sample = sampleProject("car");

export function ring(radius, count = 48) {
  const angles = Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
  return angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
}

/** Rows of a centre-line file: a figure of eight, 600 m round. */
export function eightRows() {
  return ring(1, 120).map(([x, y]) => [100 * x, 90 * x * y, 5, 6.5].map((value) => Number(value.toFixed(3))));
}

export const HEADER = "# x_m,y_m,w_tr_right_m,w_tr_left_m";
export const csvOf = (rows) => `${[HEADER, ...rows].join("\n")}\n`;

export function levelOf(objects) {
  return { format: "sortie.level", version: 1, bounds: { min: [-900, -900], max: [900, 900] }, objects };
}

/** The car sample with one level and one scenario of these agents in place of its own. */
export function projectOn(level, agents = [{ id: "racer", agentType: "racer" }]) {
  const scenario = { format: "sortie.scenario", version: 1, level: "test", agents };
  return { ...sample, level: new Map([["test", level]]), scenario: new Map([["test", scenario]]) };
}

export function startOn(level, agents?, seed = 1) {
  const simulation = new Simulation(projectOn(level, agents), { scenario: "test", seed });
  return {
    cars: simulation.game.actors,
    car: simulation.game.actors[0],
    simulation,
    /** With keys, a human holds them. */
    drive(seconds, keys?) {
      if (keys) simulation.setInput({ x: 0, y: 0, fire: false, special: false, ...keys });
      for (let tick = 0; tick < seconds * 60; tick++) simulation.step();
      return simulation.game.actors[0].metrics;
    },
  };
}
