import { expect, test } from "vitest";
import { Simulation } from "../../simulator/index.ts";
import { sampleProject } from "../samples/sample.ts";

function framesOf(sample, scenario, ticks) {
  const simulation = new Simulation(sampleProject(sample), { scenario, seed: 1 });
  const frames = Array.from({ length: ticks }, () => {
    simulation.step();
    return simulation.frame();
  });
  return { simulation, frames };
}
const beginningIn = (frames, kind) =>
  frames.flatMap(({ tick, incidents }) => incidents.filter((each) => each.kind === kind && each.tick === tick));
const totalOf = ({ game }, metric) => game.actors.reduce((sum, { metrics }) => sum + metrics[metric], 0);
const figuresOf = ({ figures }) => Object.fromEntries(figures.map(({ label, text }) => [label, text]));

test("every death and crash shows on the tick that it happens, and hits add up to the damage", () => {
  const duel = framesOf("plane", "duel", 3600);
  expect(totalOf(duel.simulation, "deaths")).toBeGreaterThan(0);
  expect(beginningIn(duel.frames, "death")).toHaveLength(totalOf(duel.simulation, "deaths"));
  const damages = new Map(
    duel.frames.flatMap(({ incidents }) => incidents.map((each) => [`${each.kind} ${each.entity} ${each.tick}`, each])),
  );
  const shown = [...damages.values()].reduce((sum, { damage = 0 }) => sum + damage, 0);
  expect(shown).toBeCloseTo(totalOf(duel.simulation, "damageTaken"));

  const race = framesOf("car", "unstuck-and-warp", 1800);
  expect(totalOf(race.simulation, "crashes")).toBeGreaterThan(0);
  expect(beginningIn(race.frames, "crash")).toHaveLength(totalOf(race.simulation, "crashes"));
});

test("a snapshot brings its incidents back, and they are no part of the checksum", () => {
  const { simulation } = framesOf("plane", "duel", 1);
  while (simulation.frame().incidents.length === 0) simulation.step();
  const [snapshot, { incidents }, checksum] = [simulation.snapshot(), simulation.frame(), simulation.checksum()];
  simulation.game.incidents = [];
  expect(simulation.checksum()).toBe(checksum);
  simulation.restore(snapshot);
  expect(simulation.frame().incidents).toEqual(incidents);
});

test("a car shows its laps and times, and a plane its fuel", () => {
  const { simulation, frames } = framesOf("car", "time-trial", 4200);
  const { laps, bestLap } = simulation.game.actors[0].metrics;
  expect(figuresOf(frames.at(-1).agents[0])).toMatchObject({
    Lap: `${laps + 1}`,
    "Best lap": `${bestLap.toFixed(2)} s`,
  });
  const flight = framesOf("plane", "duel", 600).frames.map(({ agents }) => figuresOf(agents[0]).Fuel);
  expect(flight[0]).toBe("100%");
  expect(flight.at(-1)).toMatch(/^9\d%$/);
});
