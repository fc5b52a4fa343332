import { expect, test } from "vitest";
import { standardCatalogue } from "../../../runtime/catalogue.ts";
import { LevelMap } from "../../../runtime/world.ts";
import { writeDocument } from "../../../schemas/files/write.ts";
import { carKit } from "../../../simulator/bodies/car/kit.ts";
import { roleOf } from "../../../simulator/game/roles.ts";
import { Simulation } from "../../../simulator/index.ts";
import { editedFittings, faceAlong, makeRaceTrack } from "../../../simulator/tracks/index.ts";
import { levelOf, projectOn, ring, sample, startOn } from "./circuits.ts";

const loop = (radius, fields = {}) => ({ id: "road", type: "route", looped: true, points: ring(radius), ...fields });

test("a bare loop with no width, walls, checkpoints or start is found and lapped", () => {
  const { laps, warps, bestLap } = startOn(levelOf([loop(40)])).drive(45);
  expect(laps).toBeGreaterThanOrEqual(2);
  expect(warps).toBe(0);
  expect(bestLap).toBeGreaterThan((2 * Math.PI * 39) / Math.sqrt(18 * 40));
});

test("it stops at the end of an open route", () => {
  const points = [0, 200].map((x) => [x, 0]);
  const { car, drive } = startOn(levelOf([{ id: "road", type: "route", points }]));
  expect(drive(25)).toMatchObject({ laps: 0, warps: 0 });
  expect(Math.abs(car.x - 200)).toBeLessThan(5);
});

test("a reversed track is lapped the other way", () => {
  const level = structuredClone(sample.level.get("figure-of-eight"));
  const route = level.objects.find(({ type }) => type === "route");
  route.points = [route.points[0], ...route.points.slice(1).reverse()];
  faceAlong(level, route);
  const { car, drive } = startOn(level);
  drive(2);
  expect(car.vx).toBeLessThan(-15);
  expect(drive(33)).toMatchObject({ laps: 1, wallHits: 0, warps: 0 });
});

test("a warp leads to the checkpoint that was passed last", () => {
  const level = levelOf([loop(100)]);
  makeRaceTrack(level, level.objects[0]);
  const { car, drive } = startOn(level, [{ id: "racer", agentType: "racer", player: true }]);
  drive(8);
  expect(car.x).toBeLessThan(-30);
  drive(0.1, { special: true });
  expect(Math.hypot(car.x, car.y - 100)).toBeLessThan(0.5);
});

test("making a race track again replaces what it made, and keeps the rest", () => {
  const level = levelOf([loop(100), { id: "wall-1", type: "wall", points: ring(5, 4) }]);
  const route = level.objects[0];
  makeRaceTrack(level, route);
  const first = structuredClone(level);
  makeRaceTrack(level, route);
  expect(level).toEqual(first);
  expect(level.objects.filter(({ type }) => type === "wall")).toHaveLength(3);
});

test("a race track that is made again can keep the designer's edits, deletions and copies", () => {
  const level = levelOf([loop(100)]);
  const route = level.objects[0];
  makeRaceTrack(level, route);
  route.points.reverse();
  faceAlong(level, route);
  const saved = JSON.parse(writeDocument("level", level, standardCatalogue));
  expect(editedFittings(saved, route.id)).toEqual([]);

  const find = (suffix) => level.objects.find(({ id }) => id === `${route.id}-${suffix}`);
  find("checkpoint-2").radius = 33;
  const copy = { ...find("checkpoint-1"), id: `${route.id}-checkpoint-5`, name: "Mine" };
  level.objects = [...level.objects.filter((object) => object !== find("start-8")), copy];
  const edited = editedFittings(level, route.id);
  expect(edited).toEqual(["checkpoint-2", "checkpoint-5", "start-8"].map((suffix) => `${route.id}-${suffix}`));

  route.points = loop(150).points;
  makeRaceTrack(level, route, edited);
  expect([find("checkpoint-2").radius, find("checkpoint-5"), find("start-8")]).toEqual([33, copy, undefined]);
  expect(Math.hypot(...find("checkpoint-5-new").at)).toBeCloseTo(150, -1);
  expect(editedFittings(level, route.id)).toEqual(edited);
  makeRaceTrack(level, route);
  expect(editedFittings(level, route.id)).toEqual([]);
});

test("Steer towards drives to a point", () => {
  const children = [
    { id: "steer", type: "steer-towards", params: { target: [-30, 40] } },
    { id: "gas", type: "press-gas", params: { amount: 0.3 } },
  ];
  const behaviour = {
    format: "sortie.behaviour",
    version: 1,
    body: "car",
    root: { id: "go", type: "parallel", children },
  };
  const project = { ...projectOn(levelOf([])), behaviour: new Map([["racer", behaviour]]) };
  const simulation = new Simulation(project, { scenario: "test" });
  const [car] = simulation.game.actors;
  while (simulation.tick < 600 && Math.hypot(car.x + 30, car.y - 40) > 2) simulation.step();
  expect(simulation.tick).toBeLessThan(400);
});

test("the constant speed that control points are compared with is the fastest that laps cleanly", () => {
  const { variables } = sample.scenario.get("control-points").agents.find(({ id }) => id === "constant");
  const hitsAt = (cruiseSpeed) => {
    const agents = [{ id: "car", agentType: "cruiser", variables: { cruiseSpeed } }];
    return startOn(sample.level.get("figure-of-eight"), agents).drive(55).wallHits;
  };
  expect(hitsAt(variables.cruiseSpeed)).toBe(0);
  expect(hitsAt(variables.cruiseSpeed + 0.5)).toBeGreaterThan(0);
});

function warningsFor(agentType, ...objects) {
  const level = levelOf(objects);
  const warnings = [];
  const users = [{ agentType, role: roleOf(sample, agentType) }];
  const warn = ({ id }, message) => warnings.push(`${id}: ${message}`);
  carKit.reviewLevel({ level, map: LevelMap.of(level), project: sample, users, warn });
  return warnings.join("\n");
}

test("the level check finds roads and speeds that the car cannot manage", () => {
  const point = (speedLimit) => ({ id: "point", type: "control-point", at: [20, 0], variables: { speedLimit } });
  expect(warningsFor("racer", loop(7))).toBe("");
  expect(warningsFor("racer", loop(3.5))).toMatch(/^road: .* at any speed/);
  expect(warningsFor("racer", loop(30, { width: 2 }))).toMatch(/too narrow for "racer"/);
  expect(warningsFor("cruiser", loop(7))).toMatch(/^road: .* too tight for "cruiser" at 1[45] m\/s/);
  expect(warningsFor("point-driver", loop(20), point(18))).toBe("");
  expect(warningsFor("point-driver", loop(20), point(30))).toMatch(/^point: .* Lower "speedLimit"/);
});
