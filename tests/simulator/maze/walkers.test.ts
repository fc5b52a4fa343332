import { expect, test } from "vitest";
import { Simulation } from "../../../simulator/index.ts";
import { behaviour, node } from "../../runtime/builders.ts";
import { document } from "../../schemas/problems.ts";
import { worldProject } from "../world.ts";

/** E runs `root` and faces right; P is an idle player's tank. Tiles are 2 m, and both go 3 tiles a second. */
function maze(rows, root = node("idle", "stay-put"), { body = "tank", objects = [], limits = {}, size = 2 } = {}) {
  const startAt = (id) => {
    const row = rows.findIndex((each) => each.includes(id));
    return { id, type: "start", at: [2 * rows[row].indexOf(id) + 1, 2 * (rows.length - row) - 1] };
  };
  const agents = [
    { id: "enemy", agentType: "enemy", start: "E" },
    { id: "player", agentType: "idle", player: true, start: "P" },
  ];
  const more = {
    "main.behaviour.json": behaviour(root, {}, { body }),
    "enemy.agent.json": document("agent", { body, behaviour: "main", limits }),
    "idle.agent.json": document("agent", { body: "tank" }),
  };
  const all = [{ id: "tiles", type: "tiles", at: [0, 0], size, rows }, startAt("E"), startAt("P"), ...objects];
  const simulation = new Simulation(worldProject({ objects: all, scenario: { agents }, more }));
  const [enemy, player] = simulation.game.actors;
  function run(seconds, keys) {
    if (keys) simulation.setInput({ x: 0, y: 0, fire: false, special: false, ...keys });
    for (let i = 0; i < seconds * 60; i++) simulation.step();
  }
  return { enemy, player, run };
}

const placeOf = ({ x, y }) => [x, y];
const BEND = ["#######", "#E.#.P#", "#.##.##", "#....##", "#######"];
const HALL = ["########", "#E....P#", "########"];

test("the shortest way leads round a wall and ends in a dead stop, at any speed", () => {
  for (const topSpeed of [6, 7.3, 100]) {
    const { enemy, player, run } = maze(BEND, node("go", "head-towards"), { limits: { topSpeed } });
    run(4);
    expect([...placeOf(enemy), enemy.vx, enemy.vy]).toEqual([...placeOf(player), 0, 0]);
  }
});

test("judging by a straight line, it is fooled by the wall, and stays rather than shudders", () => {
  const { enemy, run } = maze(BEND, node("go", "head-towards", { judge: "straight line" }));
  run(4);
  expect([...placeOf(enemy), enemy.metrics.reversals]).toEqual([5, 7, 0]);
});

test("it comes as near as it can to a target that it cannot reach", () => {
  const { enemy, run } = maze(["########", "#E..#.P#", "########"], node("go", "head-towards"));
  run(3);
  expect(placeOf(enemy)).toEqual([7, 3]);
});

test.each([
  ["follow-corridor", {}],
  ["head-at-random", {}],
  ["head-towards", { mayReverse: false }],
])("%s turns back at a dead end, and only there", (type, params) => {
  const { enemy, run } = maze(HALL, node("go", type, params));
  run(4);
  expect([enemy.x, enemy.metrics.reversals, enemy.metrics.secondsStill]).toEqual([expect.closeTo(7), 2, 0]);
});

test("a fence stops the movement and leaves the decision alone", () => {
  const points = [
    [2, 2],
    [8, 2],
    [8, 4],
    [2, 4],
  ];
  const root = node("fence", "keep-within", {}, node("go", "head-towards"));
  const { enemy, run } = maze(HALL, root, { objects: [{ id: "home", type: "zone", points }] });
  run(3);
  expect([enemy.x, enemy.vx, enemy.controls.course]).toEqual([7, 0, 0]);
});

test("with two keys held it takes the first opening, and with none it stops on a tile", () => {
  const { player, run } = maze(BEND);
  run(0.9, { x: -1, y: -1 });
  expect([player.x, player.heading]).toEqual([9, -90]);
  run(1, {});
  expect(placeOf(player)).toEqual([9, 3]);
});

test("a tank fires only down a clear line", () => {
  const shotsIn = (rows) => {
    const { enemy, player, run } = maze(rows, node("shoot", "fire-cannon"));
    run(0.9);
    return [enemy.metrics.shots, player.health];
  };
  expect([shotsIn(HALL), shotsIn(BEND)]).toEqual([
    [1, 75],
    [0, 100],
  ]);
});

test("a ghost's touch kills", () => {
  const { enemy, player, run } = maze(HALL, node("go", "head-towards"), { body: "ghost" });
  run(2);
  expect([player.alive, enemy.metrics.kills]).toEqual([false, 1]);
});

test("a level of too many tiles is refused", () => {
  expect(() => maze(HALL, undefined, { size: 0.05 })).toThrow("960000 tiles of 0.05 m");
});
