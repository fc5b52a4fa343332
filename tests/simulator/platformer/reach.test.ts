import { expect, test } from "vitest";
import { behaviour, wait } from "../../runtime/builders.ts";
import { document, problemsIn } from "../../schemas/problems.ts";
import { worldFiles } from "../world.ts";
import { block, plank } from "./stage.ts";

const GO_TO = { id: "root", type: "go-to", params: { target: [9, 1] } };

function problemsWith(objects, root = GO_TO, limits = {}) {
  const more = {
    "main.behaviour.json": { ...behaviour(root), body: "platformer" },
    "enemy.agent.json": document("agent", { body: "platformer", behaviour: "main", limits }),
  };
  return problemsIn(worldFiles({ behaviour: {}, objects: [{ id: "s", type: "start", at: [2, 1] }, ...objects], more }));
}

const shelf = { ...plank(10, 16, 6), name: "Shelf" };

test("a platform out of reach is a warning, until a step or a higher jump leads to it", () => {
  expect(problemsWith([shelf])).toEqual([
    'warning: "enemy" cannot reach the platform "Shelf" with a jump of 3.4 m at 7 m/s.',
  ]);
  expect(problemsWith([shelf, block(6, 0, 8, 3)])).toEqual([]);
  expect(problemsWith([shelf], GO_TO, { jumpHeight: 6.5 })).toEqual([]);
});

test("so is a ledge of a wall or of tiles, with its place", () => {
  const tiles = { id: "map", type: "tiles", at: [20, 8], size: 1, rows: ["####..####"] };
  expect(problemsWith([{ ...block(10, 0, 14, 5), name: "Tower" }, tiles])).toEqual([
    expect.stringContaining('the ledge of "Tower" at (12, 5) with'),
    expect.stringContaining('the ledge of "map" at (22, 9), and 1 more of its ledges, with'),
  ]);
});

test("no warning for a roof, for a flier, or for an agent that finds no ways", () => {
  expect(problemsWith([block(0, 10, 60, 11)])).toEqual([]);
  expect(problemsWith([shelf], GO_TO, { gravity: 0 })).toEqual([]);
  expect(problemsWith([shelf], wait("root"))).toEqual([]);
});

test("a one-way platform that is too steep to stand on", () => {
  expect(problemsWith([plank(10, 11, 1, 3)])).toEqual([expect.stringContaining("steeper than 50°")]);
});
